"""The licences of what a site ships, gathered from the packages that it is made from."""

import importlib.util
import re
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from game import resources
from game.site import sources
from game.site.files import zip_members
from game.site.runtime import pins

_LICENCE_NAME = re.compile(r"(^|/)(LICEN[CS]E|COPYING|LGPL)[^/]*$", re.IGNORECASE)
_PREAMBLE = """\
This site includes the works below. The Python modules of Pyodide, CPython and pygame-ce may be
shipped as bytecode, without those that the game does not use. They are otherwise unchanged, and
their sources are at the addresses given.
"""


@dataclass(frozen=True)
class _Part:
    key: str  # a runtime built from source keeps the text as licence-KEY.txt
    name: str
    licence: str
    source: str


_SDL = "https://github.com/libsdl-org"
_TYPEFACE = _Part(
    "typeface",
    "Red Hat Display",
    "SIL Open Font License 1.1",
    "https://github.com/RedHatOfficial/RedHatFont",
)
_RUNTIME_PARTS = (
    _Part(
        "pyodide",
        f"Pyodide {pins.PYODIDE}",
        "Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/)",
        f"https://github.com/pyodide/pyodide/tree/{pins.PYODIDE}",
    ),
    _Part("cpython", "CPython", "PSF License 2", "https://github.com/python/cpython"),
    _Part("emscripten", "Emscripten", "MIT", "https://github.com/emscripten-core/emscripten"),
    _Part(
        "pygame-ce",
        f"pygame-ce {pins.PYGAME}",
        "GNU LGPL 2.1",
        "https://github.com/pygame-community/pygame-ce",
    ),
    _Part("sdl2", "SDL", "zlib", f"{_SDL}/SDL"),
    _Part("sdl2_image", "SDL_image, with its codecs", "zlib", f"{_SDL}/SDL_image"),
    _Part("sdl2_mixer", "SDL_mixer, with its codecs", "zlib", f"{_SDL}/SDL_mixer"),
    _Part("sdl2_ttf", "SDL_ttf", "zlib", f"{_SDL}/SDL_ttf"),
    _Part("sdl_gfx", "SDL_gfx", "as given in pygame-ce's docs/licenses", "pygame-ce's src_c"),
    _Part("freetype", "FreeType", "FreeType License", "https://freetype.org"),
)


def licence_notices(runtime: Path | None) -> str:
    """One text for the whole site. `runtime` is None where the site ships no interpreter."""
    sections = [_section(_TYPEFACE, [sources.font_folder() / resources.FONT_LICENCE])]
    if runtime:
        for part in _RUNTIME_PARTS:
            copies = [runtime / f"licence-{part.key}.txt", *_installed_copies(part.key)]
            sections.append(_section(part, copies))
        for name, text in zip_members(runtime / pins.WHEEL).items():
            if _LICENCE_NAME.search(name):
                sections.append(f"{name}, in pygame-ce's wheel\n\n{text.decode(errors='replace')}")
    return f"\n{'=' * 78}\n".join([_PREAMBLE, *sections])


def _section(part: _Part, copies: list[Path]) -> str:
    texts = (path.read_text("utf-8", errors="replace") for path in copies if path.is_file())
    return f"{part.name}\nLicence: {part.licence}\nSource: {part.source}\n\n{next(texts, '')}"


def _installed_copies(key: str) -> list[Path]:
    """Pyodide publishes no licence texts, but the desktop editions carry the same ones."""
    if key == "cpython":
        return [Path(sysconfig.get_path(place)) / "LICENSE.txt" for place in ("stdlib", "data")]
    pygame = importlib.util.find_spec("pygame") if key == "pygame-ce" else None
    if pygame and pygame.origin:
        return [Path(pygame.origin).parent / "docs" / "generated" / "LGPL.txt"]
    return []
