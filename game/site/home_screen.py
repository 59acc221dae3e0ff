"""The manifest and the icons with which the site installs to a home screen."""

import io
import json
import os
from typing import NamedTuple

from game.art.emblem import emblem_svg
from game.site import page
from game.site.defaults import SiteDefaults
from game.site.named_file import MANIFEST, NamedFile

_LISTED_ICONS = ((192, "any"), (512, "any"), (512, "maskable"))
_APPLE_SIDE = 180


class HomeScreen(NamedTuple):
    files: dict[str, bytes]
    links: dict[str, str]  # what the page links to, by `rel`


def home_screen(defaults: SiteDefaults) -> HomeScreen:
    icons = {(side, use): _icon(side, maskable=use == "maskable") for side, use in _LISTED_ICONS}
    apple = _icon(_APPLE_SIDE, maskable=True)  # iOS rounds the corners itself
    language = defaults.lang or page.DEFAULT_LANGUAGE
    # No `id`: it is relative to the origin, and would make two sites there one application.
    manifest = {
        "name": page.page_texts(defaults)[language]["title"],
        "lang": language,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": defaults.felt,
        "theme_color": defaults.felt,
        "icons": [
            {"src": icon.name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
            for (side, use), icon in icons.items()
        ],
    }
    files = {icon.name: icon.content for icon in (*icons.values(), apple)}
    files[MANIFEST] = json.dumps(manifest, indent=1).encode()
    return HomeScreen(files, {"manifest": MANIFEST, "apple-touch-icon": apple.name})


def _icon(side: int, *, maskable: bool) -> NamedFile:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or the import prints a greeting
    import pygame

    picture = pygame.image.load_sized_svg(io.BytesIO(emblem_svg(maskable).encode()), (side, side))
    png = io.BytesIO()
    pygame.image.save(picture, png, "icon.png")
    return NamedFile(f"icon-{side}", "png", png.getvalue())
