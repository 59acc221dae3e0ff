"""The catalogue through which all text goes. A language is one file in assets/lang."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from game.resources import ASSETS

FALLBACK_LANGUAGE = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "lang").glob("*.json")))


def match_language(tags: Iterable[str]) -> str | None:
    """The first of these tags, such as `fr-CA`, that has a catalogue."""
    for tag in tags:
        code = tag.strip().lower().replace("_", "-").partition("-")[0]
        if code in languages():
            return code
    return None


@cache
def _entries(code: str) -> dict[str, Any]:
    own: dict[str, Any] = json.loads((ASSETS / "lang" / f"{code}.json").read_bytes())
    return own if code == FALLBACK_LANGUAGE else {**_entries(FALLBACK_LANGUAGE), **own}


class Catalogue:
    def __init__(self, code: str) -> None:
        self.code = code
        self._entries = _entries(code)

    def __call__(self, key: str, **values: int | str) -> str:
        """A value named `count` picks the plural form. Integers are grouped by thousands."""
        count = values.get("count")
        if isinstance(count, int):
            form = f"{key}.{self._plural_form(abs(count))}"
            key = form if form in self._entries else f"{key}.other"
        shown = {
            name: self.number(value) if isinstance(value, int) else value
            for name, value in values.items()
        }
        return str(self._entries[key]).format_map(shown)

    def _plural_form(self, count: int) -> str:
        for form, modulus, lowest, highest in self._entries["language.plurals"]:
            if lowest <= (count % modulus if modulus else count) <= highest:
                return str(form)
        return "other"

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self._entries["language.thousands"]).replace("-", "−")


def clock_text(seconds: int) -> str:
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
