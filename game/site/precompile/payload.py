"""The Python that a bundled site loads: the standard library, pygame and the game."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.site.errors import SiteError
from game.site.files import reproducible_zip, unzipped
from game.site.precompile import needs, node
from game.site.precompile.kept import output_of
from game.site.runtime import pins


class Payload(NamedTuple):
    """Three zips."""

    library: bytes
    pygame: bytes
    game: bytes


def plain_payload(runtime: Path, archive: bytes) -> Payload:
    return Payload(
        (runtime / pins.LIBRARY).read_bytes(), (runtime / pins.WHEEL).read_bytes(), archive
    )


def best_payload(runtime: Path, archive: bytes) -> Payload:
    """Precompiled if that has been seen to start, and else as it came."""
    plain = plain_payload(runtime, archive)
    try:
        node.require_node()
        return _precompiled(runtime, plain)
    except SiteError as error:
        print(
            f"{error}\nThe site is complete, but not precompiled: it is larger and starts later.",
            file=sys.stderr,
        )
        return plain


def _precompiled(runtime: Path, plain: Payload) -> Payload:
    interpreter = {name: (runtime / name).read_bytes() for name in pins.INTERPRETER}
    whole = {**interpreter, "pygame.whl": plain.pygame}
    game = unzipped(plain.game)
    modules = needs.game_modules(game)

    request = {"wanted": needs.outside_imports(modules), "refused": needs.REFUSED}
    used = json.loads(output_of("survey", {**whole, "input": json.dumps(request).encode()}))
    library = _compiled(_pruned(plain.library, used["library"]), whole)
    pygame = _compiled(_pruned(plain.pygame, used["wheel"]), whole)

    pruned = {**interpreter, pins.LIBRARY: library, "pygame.whl": pygame}
    payload = Payload(library, pygame, _compiled(game, pruned))
    names = json.dumps(sorted(modules)).encode()
    output_of("rehearse", {**pruned, "game.zip": payload.game, "input": names})
    return payload


def _pruned(zipped: bytes, used: list[str]) -> dict[str, bytes]:
    # One linked library may need another, which no import shows.
    members = unzipped(zipped)
    return {name: members[name] for name in members if name in used or name.endswith(".so")}


def _compiled(members: Mapping[str, bytes], runtime: Mapping[str, bytes]) -> bytes:
    sources = {name: content for name, content in members.items() if name.endswith(".py")}
    others = {name: content for name, content in members.items() if name not in sources}
    bytecode = output_of("compile_zip", {**runtime, "input": reproducible_zip(sources, level=0)})
    return reproducible_zip({**others, **unzipped(bytecode)})
