"""Screenshots of every screen, at four sizes and in each language: python -m scripts.screenshots"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from game.site.builder import build_site
from game.text import languages
from tests.support.browsers import launch_chromium
from tests.support.servers import serve_folder
from tests.support.tour import tour

SIZES = {"320x568": 2, "390x844": 2, "844x390": 2, "1440x900": 1}  # with their pixel ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--size", choices=SIZES, action="append", help="default: all")
    parser.add_argument("--lang", choices=languages(), action="append", help="default: all")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as site:
        build_site(Path(site))
        with serve_folder(Path(site)) as host, launch_chromium() as browser:
            for size, language in product(args.size or SIZES, args.lang or languages()):
                folder = args.out / f"{size}-{language}"
                width, height = map(int, size.split("x"))
                stops = tour(browser, host.url, (width, height), language, SIZES[size])
                for number, (name, player) in enumerate(stops, 1):
                    player.next_frames()
                    player.page.screenshot(path=folder / f"{number:02}-{name}.png")
                print(folder)


if __name__ == "__main__":
    main()
