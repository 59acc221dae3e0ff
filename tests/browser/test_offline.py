"""Installing, starting with no server, and taking an update."""

import shutil
from collections import Counter
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from game.site import sources
from game.site.builder import build_site
from tests.support import servers
from tests.support.browsers import START_TIMEOUT_MS, wait_until_ready
from tests.support.player import pile, visit
from tests.support.sites import downloads, page_config

FOLDER = "/games/klondike/"
ADDRESS = "?deal=7&rules=relaxed"
WORKER_IS_ACTIVE = """async () => {
    const { active } = await navigator.serviceWorker.ready;
    while (active.state !== "activated") await new Promise(done => (active.onstatechange = done));
}"""
KEPT = """async () => {
    const requests = await (await caches.open(`klondike:${location.pathname}`)).keys();
    return requests.map(({ url }) => url.split("/").at(-1));
}"""


@pytest.fixture(scope="module")
def next_version(tmp_path_factory, runtime_dir):
    """The site once more, with one more file in the game's archive."""
    folder = tmp_path_factory.mktemp("next")
    shipped = {**sources.shipped_files(), "game/extra.py": sources.PACKAGE / "__init__.py"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "shipped_files", lambda: shipped)
        build_site(folder)
    return folder


@pytest.fixture
def server():
    """Closing it stops the server."""
    with ExitStack() as running:
        yield running


@pytest.fixture
def host(server, site_dir):
    # With no HTTP cache to help, whatever starts offline is the site's own doing.
    headers = {"Cache-Control": "no-store"}
    return server.enter_context(servers.serve_folder(site_dir, prefix=FOLDER, headers=headers))


def archive_in(site):
    return page_config(site)["files"]["game"]["name"]


def running_archive(page):
    config = "JSON.parse(document.getElementById('klondike-config').textContent)"
    return page.evaluate(f"{config}.files.game.name")


def wait_until_kept(page, site):
    """Until the cache holds the files of this version and of no other."""
    page.evaluate(
        f"""async ([wanted, patience]) => {{
            const end = performance.now() + patience;
            while (String((await ({KEPT})()).sort()) !== String(wanted)) {{
                if (performance.now() > end) throw new Error(await ({KEPT})());
                await new Promise(done => setTimeout(done, 50));
            }}
        }}""",
        [sorted(downloads(site)), START_TIMEOUT_MS],
    )
    page.evaluate(WORKER_IS_ACTIVE)


def test_one_visit_is_enough_to_install_and_to_start_with_no_server(
    chromium, server, host, site_dir
):
    with visit(chromium, host.url + ADDRESS) as player:
        page = player.page
        player.tap(pile("stock"))
        wait_until_kept(page, site_dir)
        assert [name for name, count in Counter(host.requests).items() if count > 1] == []

        devtools = page.context.new_cdp_session(page)
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {one["errorId"] for one in obstacles} <= {"in-incognito"}
        start_url = devtools.send("Page.getAppManifest")["manifest"]["startUrl"]
        assert start_url == host.url + "index.html"

        server.close()
        player.go_to(start_url + ADDRESS)
        assert player.moves() == ["draw"]


def test_an_update_in_mid_game_fetches_what_changed_and_loses_nothing(
    chromium, server, host, site_dir, next_version
):
    with visit(chromium, host.url + ADDRESS) as player:
        page = player.page
        player.tap(pile("stock"))
        wait_until_kept(page, site_dir)
        # A neighbour's cache, on the same origin.
        page.evaluate("caches.open('klondike:/').then(c => c.put('/other', new Response('kept')))")

        host.folder = next_version
        host.requests.clear()
        other_tab = page.context.new_page()
        other_tab.goto(host.url)
        wait_until_ready(other_tab)
        assert running_archive(other_tab) == archive_in(next_version) != archive_in(site_dir)
        wait_until_kept(other_tab, next_version)
        fetched = [name for name in host.requests if name in downloads(next_version)]
        assert fetched == [archive_in(next_version)]
        other_tab.close()

        assert running_archive(page) == archive_in(site_dir), "the game was not reloaded"
        player.tap(pile("stock"))
        server.close()
        player.reload()
        assert running_archive(page) == archive_in(next_version)
        assert player.moves() == ["draw", "draw"]
        assert page.evaluate("caches.match('/other').then(found => found.text())") == "kept"


def test_half_an_update_leaves_the_old_version_whole(
    chromium, server, host, site_dir, next_version
):
    with visit(chromium, host.url) as player:
        page = player.page
        wait_until_kept(page, site_dir)

        host.folder = next_version
        host.faults[archive_in(next_version)] = servers.cut
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("did not arrive")
        outcome = page.evaluate(
            """async () => {
                const { installing: next } = await (await navigator.serviceWorker.ready).update();
                while (next?.state === "installing") {
                    await new Promise(done => (next.onstatechange = done));
                }
                return next?.state ?? "redundant";
            }"""
        )
        assert outcome == "redundant"

        # A server that never answers is worse than none: the worker must give up on it.
        host.faults["*"] = servers.silent
        player.reload()
        assert running_archive(page) == archive_in(site_dir)


def test_the_worker_answers_for_its_own_page_alone_and_a_damaged_copy_is_replaced(
    chromium, site_dir, tmp_path
):
    site = shutil.copytree(site_dir, tmp_path / "klondike")
    neighbours = ["index.html", "klondike/notes.html"]
    for name in neighbours:
        (tmp_path / name).write_text("The owner's page")
    with servers.serve_folder(tmp_path) as host, visit(chromium, host.url + "klondike/") as player:
        page = player.page
        wait_until_kept(page, site)
        scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(r => r.scope))"
        assert page.evaluate(scopes) == [page.url]
        page.evaluate(
            "name => caches.open('klondike:/klondike/').then(c => c.put(name, new Response('?')))",
            archive_in(site),
        )
        for name in neighbours:
            assert not page.goto(host.url + name).from_service_worker
        player.go_to(host.url + "klondike/")
        assert host.requests.count(f"klondike/{archive_in(site)}") == 2


def test_the_game_runs_where_there_is_no_worker(chromium, host):
    as_on_plain_http = "delete Navigator.prototype.serviceWorker; delete window.caches;"
    with visit(chromium, host.url, script=as_on_plain_http) as player:
        player.tap(pile("stock"))
        assert player.moves() == ["draw"]
        assert "service-worker.js" not in host.requests
