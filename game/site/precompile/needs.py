"""Which modules the game can come to import in a browser, at its start or much later."""

import ast
from collections.abc import Iterator, Mapping

from game.site.errors import SiteError

# No import statement names these: `json.loads` asks for one when a file has that encoding.
IMPORTED_LATE = (
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)

# pygame imports these where it can, and does without a word where it can't.
REFUSED = ("pygame._debug", "pygame.pkgdata", "pygame.typing")

_DESKTOP_ONLY = ("game.host.desktop", "game.host.folder_storage")
_ROOT = "assets/"


def game_modules(archive: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source of each, by its name."""
    modules = {
        path.removeprefix(_ROOT).removesuffix(".py").replace("/", "."): source
        for path, source in archive.items()
        if path.startswith(f"{_ROOT}game/") and path.endswith(".py")
    }
    return {
        name.removesuffix(".__init__"): source
        for name, source in modules.items()
        if name not in _DESKTOP_ONLY
    }


def outside_imports(modules: Mapping[str, bytes]) -> list[str]:
    """What they import that is not the game's, within functions too."""
    names = {name for module, source in modules.items() for name in _imports(module, source)}
    return sorted({*IMPORTED_LATE, *(name for name in names if name.split(".")[0] != "game")})


def _imports(module: str, source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source, module)
    except SyntaxError as error:
        raise SiteError(f"{module} is not valid Python: {error}") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
