"""Numbered deals. Players keep these numbers, so the generator and shuffle can never change."""

from collections.abc import Iterator

from game.rules.cards import DECK_SIZE, Cards
from game.rules.errors import MalformedError, quoted

LAST_DEAL = 2**31 - 1
_MASK = 2**64 - 1


def splitmix64(seed: int) -> Iterator[int]:
    state = seed & _MASK
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ (mixed >> 31)


def parse_deal_number(value: object) -> int:
    """Takes an integer, or its digits as typed in a command or an address."""
    number = value
    if isinstance(value, str) and (digits := value.strip()).isascii() and digits.isdigit():
        number = int(digits) if len(digits) <= 20 else None
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise MalformedError(f"a deal is a whole number from 1 to {LAST_DEAL}, not {quoted(value)}")
    return number


def deck_of(deal: int) -> Cards:
    """A Fisher-Yates shuffle of the ordered deck, from its last card down."""
    numbers = splitmix64(parse_deal_number(deal))
    deck = list(range(DECK_SIZE))
    for last in range(DECK_SIZE - 1, 0, -1):
        chosen = next(numbers) % (last + 1)
        deck[last], deck[chosen] = deck[chosen], deck[last]
    return tuple(deck)
