"""From the start of navigation to the first move, in a profile on disk as a phone has."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks.browser.bench import PROBES, RATIO, Bench, Row, against
from tests.support.browsers import chromium_path, wait_until_ready
from tests.support.player import PHONE

_FIRST_MOVE = "?first-move"  # the game ignores it, and the probes act on it
_STAY_MS = 6000  # a visit lasts long enough for the caches to be written
_SLOW_NETWORK = {"offline": False, "latency": 150, "uploadThroughput": 750_000 / 8}
_SLOW_BITS_PER_SECOND = 1_600_000


@contextmanager
def _browser_on(bench: Bench, profile: str) -> Iterator[BrowserContext]:
    with bench.browser.browser_type.launch_persistent_context(
        profile,
        executable_path=chromium_path(),
        viewport={"width": PHONE[0], "height": PHONE[1]},
        device_scale_factor=RATIO,
        is_mobile=True,
        has_touch=True,
    ) as context:
        context.add_init_script(PROBES)
        context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the page's
        yield context


def _start(bench: Bench, profile: str, url: str, stay_ms: float) -> float:
    with _browser_on(bench, profile) as context:
        page = context.pages[0]
        page.goto(url)
        wait_until_ready(page)
        took = page.evaluate("probes.firstMoveAt" if _FIRST_MOVE in url else "probes.readyAt")
        page.wait_for_timeout(stay_ms)
        return float(took)


def measure(bench: Bench) -> Iterator[Row]:
    urls = (bench.site.url + _FIRST_MOVE, bench.baseline.url)
    cold: tuple[list[float], ...] = ([], [])
    warm: tuple[list[float], ...] = ([], [])
    fetched: set[str] = set()
    for _ in range(bench.runs):
        for which, url in enumerate(urls):
            with tempfile.TemporaryDirectory() as profile:
                cold[which].append(_start(bench, profile, url, _STAY_MS))
                bench.site.requests.clear()
                warm[which].append(_start(bench, profile, url, 0))
                fetched.update(bench.site.requests)
    yield against("Cold start to the first move", median(cold[0]), median(cold[1]), 0.8)
    yield against("Returning visit to the first move", median(warm[0]), median(warm[1]), 0.5)
    runtime = [name for name in fetched if name not in ("index.html", "sw.js")]
    size = sum((bench.site.folder / name).stat().st_size for name in runtime)
    yield Row("Runtime bytes fetched on return", f"{size:,}", "", "0", size == 0)


def measure_on_slow_network(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as profile, _browser_on(bench, profile) as context:
        page = context.pages[0]
        conditions = {**_SLOW_NETWORK, "downloadThroughput": _SLOW_BITS_PER_SECOND / 8}
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", conditions)
        page.goto(bench.site.url + _FIRST_MOVE)
        wait_until_ready(page)
        painted = page.evaluate("performance.getEntriesByType('paint').at(-1).startTime")
        first_move = page.evaluate("probes.firstMoveAt")
    yield Row("At 1.6 Mbit/s: the progress bar", f"{painted / 1000:.1f} s")
    yield Row("At 1.6 Mbit/s: the first move", f"{first_move / 1000:.1f} s")
