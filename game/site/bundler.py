"""Join the page's ES modules into one classic script, so that building needs no Node.

It knows a subset: `import {a, b as c} from "./x.js";`, and `export` before `const`, `class`,
`function` or `async function`. Each module keeps a scope of its own.
"""

import os
import re
from pathlib import Path

from game.site.errors import SiteError

_IMPORT = re.compile(r'^import\s*\{([^}]*)\}\s*from\s*"(\.{1,2}/[^"]+)";?[ \t]*$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
# Not every line that starts with "import": the loader holds some Python in a string.
_ANY_OTHER = re.compile(r"""^(?:export\b|import\b.*[{*"']).*""", re.MULTILINE)


def bundle(entry: Path) -> str:
    linker = _Linker()
    linker.link(entry.resolve(), importers=())
    return '(() => {\n"use strict";\n' + "".join(linker.chunks) + "})();\n"


class _Linker:
    def __init__(self) -> None:
        self.chunks: list[str] = []
        self._variables: dict[Path, str] = {}
        self._exports: dict[Path, list[str]] = {}

    def link(self, path: Path, importers: tuple[Path, ...]) -> None:
        """Add a module after those it imports, unless it is there already."""
        if path in importers:
            circle = " -> ".join(module.name for module in (*importers, path))
            raise SiteError(f"The page's modules import each other in a circle: {circle}")
        if path in self._variables:
            return
        if not path.is_file():
            raise SiteError(f"A module of the page is missing: {path}")
        source = path.read_text(encoding="utf-8")
        body = _IMPORT.sub(lambda line: self._import(line, (*importers, path)), source)
        self._exports[path] = [name for _, name in _EXPORT.findall(body)]
        body = _EXPORT.sub(r"\1", body)
        if other := _ANY_OTHER.search(body):
            raise SiteError(f"{path.name}: the bundler does not know this form: {other[0]}")
        variable = self._variables[path] = f"$module{len(self._variables)}"
        exports = ", ".join(self._exports[path])
        self.chunks.append(f"const {variable} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();\n")

    def _import(self, line: re.Match[str], importers: tuple[Path, ...]) -> str:
        importer = importers[-1]
        target = Path(os.path.normpath(importer.parent / line[2]))
        self.link(target, importers)
        bindings = [binding.split()[::2] for binding in line[1].split(",") if binding.strip()]
        for name, *_ in bindings:
            if name not in self._exports[target]:
                raise SiteError(f"{importer.name}: {target.name} does not export {name}")
        names = ", ".join(": ".join(binding) for binding in bindings)
        return f"const {{{names}}} = {self._variables[target]};"
