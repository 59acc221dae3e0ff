"""What the page's address, or the command line, asks for."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.rules.cards import Cards, format_deck, parse_deck
from game.rules.deals import deck_of, parse_deal_number
from game.rules.errors import MalformedError
from game.rules.presets import DRAWS, PRESETS, Rules
from game.text import match_language

_SLOT_NAME = re.compile(r"[\w .-]{1,64}")
_LONGEST_VALUE = 400


class Launch(NamedTuple):
    deal: int | None = None
    deck: Cards | None = None
    preset: str | None = None
    draw: int | None = None
    language: str | None = None
    slot: str = ""
    refused: tuple[str, ...] = ()  # the names of parameters with bad values

    def rules_over(self, remembered: Rules) -> Rules:
        rules = PRESETS[self.preset] if self.preset else remembered
        return rules._replace(draw=self.draw or rules.draw)

    def allows(self, deck: Cards, rules: Rules) -> bool:
        return self.deck in (None, deck) and self.rules_over(rules) == rules

    @property
    def save_key(self) -> str:
        """An address that asks for cards or rules has its own game, and leaves the usual one."""
        cards = self.deal or format_deck(self.deck or ()).replace(" ", "")
        asked = ":".join(str(part or "") for part in (cards, self.preset, self.draw))
        return f"game:{self.slot}:{asked}".rstrip(":")


def _with_parameter(launch: Launch, name: str, value: str) -> Launch | None:
    """None where the value is bad."""
    if name == "deal":
        deal = parse_deal_number(value)
        return launch._replace(deal=deal, deck=deck_of(deal))
    if name == "deck":
        deck = parse_deck(value)
        return launch._replace(deck=deck) if launch.deck in (None, deck) else None
    if name == "rules":
        return launch._replace(preset=value.lower()) if value.lower() in PRESETS else None
    if name == "draw":
        return launch._replace(draw=int(value)) if value in map(str, DRAWS) else None
    if name == "lang":
        language = match_language([value])
        return launch._replace(language=language) if language else None
    return launch._replace(slot=value) if _SLOT_NAME.fullmatch(value) else None


def parse_launch(parameters: Mapping[str, str]) -> Launch:
    launch = Launch()
    for name in ("deal", "deck", "rules", "draw", "lang", "slot"):
        if name not in parameters:
            continue
        accepted = None
        if len(parameters[name]) <= _LONGEST_VALUE:
            with suppress(MalformedError):
                accepted = _with_parameter(launch, name, parameters[name].strip())
        launch = accepted or launch._replace(refused=(*launch.refused, name))
    return launch
