"""The bytes of a first visit."""

import json
from collections.abc import Iterator

from benchmarks.browser.bench import Bench, Row, compressed
from game.site.named_file import INDEX, MANIFEST
from tests.support.player import visit
from tests.support.servers import silent

_SETTLE_MS = 8000  # for what the page fetches once the game is up
_CONTENT_NAMED = "*.*.*"


def _first_visit(bench: Bench) -> list[str]:
    bench.site.requests.clear()
    with bench.visit() as player:
        player.page.wait_for_timeout(_SETTLE_MS)
    # A phone's browser asks for these, to offer an installation. A headless one may not.
    icons = json.loads((bench.site.folder / MANIFEST).read_bytes())["icons"]
    smallest = min((icon["src"] for icon in icons), key=lambda name: len(_body(bench, name)))
    return [*bench.site.requests, *({MANIFEST, smallest} - set(bench.site.requests))]


def _require_a_table_from_the_page_alone(bench: Bench) -> None:
    bench.site.faults[_CONTENT_NAMED] = silent
    try:
        with visit(bench.browser, bench.site.url, waits=False) as player:
            player.find("#loader-slots").wait_for()
            player.find("#loader-progress").wait_for()
    finally:
        del bench.site.faults[_CONTENT_NAMED]


def _body(bench: Bench, name: str) -> bytes:
    return (bench.site.folder / name).read_bytes()


def measure(bench: Bench) -> Iterator[Row]:
    bodies = [_body(bench, name) for name in _first_visit(bench)]
    plain, packed = sum(map(len, bodies)), sum(len(compressed(body)) for body in bodies)
    yield Row("First visit, gzipped", f"{packed / 1e6:.2f} MB", "", "≤ 5.3 MB", packed <= 5.3e6)
    yield Row(
        "First visit, uncompressed", f"{plain / 1e6:.2f} MB", "22.6 MB", "≤ 13 MB", plain <= 13e6
    )
    _require_a_table_from_the_page_alone(bench)
    page = len(_body(bench, INDEX))
    measure = "Before a table and a progress bar show, uncompressed"
    yield Row(measure, f"{page / 1e3:.1f} kB", "", "≤ 50 kB", page <= 50e3)
