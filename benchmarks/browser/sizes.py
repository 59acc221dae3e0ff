"""The bytes of a first visit."""

from collections.abc import Iterator

from benchmarks.browser.bench import Bench, Row, compressed

_SETTLE_MS = 8000  # for what the page fetches once the game is up


def measure(bench: Bench) -> Iterator[Row]:
    bench.site.requests.clear()
    with bench.visit() as player:
        player.page.wait_for_timeout(_SETTLE_MS)
    bodies = [(bench.site.folder / name).read_bytes() for name in bench.site.requests]
    plain, packed = sum(map(len, bodies)), sum(len(compressed(body)) for body in bodies)
    yield Row("First visit, gzipped", f"{packed / 1e6:.2f} MB", "", "≤ 5.3 MB", packed <= 5.3e6)
    yield Row(
        "First visit, uncompressed", f"{plain / 1e6:.2f} MB", "22.6 MB", "≤ 13 MB", plain <= 13e6
    )
    page = len(bodies[0])
    yield Row(
        "Before a table and a progress bar show",
        f"{page / 1e3:.1f} kB",
        "",
        "≤ 50 kB",
        page <= 50e3,
    )
