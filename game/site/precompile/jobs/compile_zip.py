"""Turns a zip of sources into a zip of their bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# Marks the bytecode as one that is never compared with a source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2

with ZipFile("input") as sources, ZipFile("output", "w") as compiled:
    for name in sources.namelist():
        code = compile(
            sources.read(name), name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS
        )
        compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))
