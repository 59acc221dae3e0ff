"""The pruned, precompiled Python of a bundled site, and the site that is built without it."""

import shutil

import pytest

from game.site import sources
from game.site.builder import build_site, is_stale
from game.site.files import reproducible_zip, unzipped, zip_members
from game.site.precompile import kept, needs, node
from game.site.precompile.payload import Payload, best_payload, plain_payload
from game.site.runtime import pins
from tests.support.player import pile, visit
from tests.support.servers import serve_folder
from tests.support.sites import page_config


def payload_of(site):
    files = page_config(site)["files"]
    return Payload(*((site / files[role]["name"]).read_bytes() for role in Payload._fields))


@pytest.fixture
def archive(site_dir):
    return next(site_dir.glob("*.apk")).read_bytes()


def test_the_site_loads_the_bytecode_of_its_archive_and_of_the_modules_in_use(site_dir, archive):
    library, pygame, game = map(unzipped, payload_of(site_dir))
    assert set(game) == {name + "c" * name.endswith(".py") for name in unzipped(archive)}
    assert not [name for name in (*library, *pygame) if name.endswith(".py")]
    assert {"traceback.pyc", "heapq.pyc", "encodings/utf_16_le.pyc"} <= library.keys()
    assert "tarfile.pyc" not in library
    assert "pygame/freesansbold.ttf" not in pygame


def test_an_import_within_a_function_counts_and_the_desktops_do_not():
    modules = needs.game_modules(
        {
            "assets/game/late.py": b"def f():\n import csv\n from xml import dom\n import game.a",
            "assets/game/host/desktop.py": b"import locale",
        }
    )
    assert set(needs.outside_imports(modules)) == {"csv", "xml", "xml.dom", *needs.IMPORTED_LATE}


def test_a_fuller_wheel_in_an_empty_cache_gives_the_very_same_files(
    site_dir, runtime_dir, archive, tmp_path, monkeypatch
):
    runtime = shutil.copytree(runtime_dir, tmp_path / "runtime")
    extras = {"pygame/": b"", "pygame/examples/aliens.py": b"print 1", "pygame/pygame.ico": b"?"}
    wheel = {**zip_members(runtime / pins.WHEEL), **extras}
    (runtime / pins.WHEEL).write_bytes(reproducible_zip(wheel))
    monkeypatch.setenv("KLONDIKE_CACHE", str(tmp_path / "cache"))
    assert best_payload(runtime, archive) == payload_of(site_dir)


def test_a_game_that_needs_a_pruned_module_gets_the_whole_library(runtime_dir, archive, capsys):
    hidden_import = {"assets/game/extra.py": b"__import__('tar' + 'file')"}
    archive = reproducible_zip({**unzipped(archive), **hidden_import})
    assert best_payload(runtime_dir, archive) == plain_payload(runtime_dir, archive)
    said = capsys.readouterr().err
    assert "tarfile" in said
    assert "not precompiled" in said


def test_a_job_runs_again_only_for_another_input_or_a_damaged_output(tmp_path, monkeypatch):
    runs = []
    monkeypatch.setenv("KLONDIKE_CACHE", str(tmp_path))
    monkeypatch.setattr(node, "run_job", lambda files: runs.append(files) or files["input"] * 2)
    assert [kept.output_of("survey", {"input": b"a"}) for _ in range(2)] == [b"aa", b"aa"]
    assert len(runs) == 1
    (entry,) = kept.folder().iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert kept.output_of("survey", {"input": b"a"}) == b"aa"
    for number in range(50):
        assert kept.output_of("survey", {"input": bytes([number])}) == bytes([number] * 2)
    assert len(list(kept.folder().iterdir())) < 50


def test_without_node_it_says_so_and_the_site_plays(chromium, runtime_dir, tmp_path, capsys):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(sources.PAGE))
        build_site(tmp_path)
        assert not is_stale(tmp_path)
    assert is_stale(tmp_path), "with Node there is a better site to build"
    assert "Node is not on the PATH" in capsys.readouterr().err
    archive = next(tmp_path.glob("*.apk")).read_bytes()
    assert payload_of(tmp_path) == plain_payload(runtime_dir, archive)
    with serve_folder(tmp_path) as host, visit(chromium, host.url) as player:
        player.tap(pile("stock"))
        assert player.moves() == ["draw"]
