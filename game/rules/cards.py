"""Cards are the integers 0 to 51: clubs, diamonds, hearts, spades, each from ace to king."""

from game.rules.errors import MalformedError, quoted

Card = int
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
DECK_SIZE = 52

_NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
_BY_NAME = {name: card for card, name in enumerate(_NAMES)}


def rank_of(card: Card) -> int:
    return card % 13 + 1


def suit_of(card: Card) -> int:
    return card // 13


def is_red(card: Card) -> bool:
    return 13 <= card < 39


def card_name(card: Card) -> str:
    return _NAMES[card]


def parse_card(text: str) -> Card:
    card = _BY_NAME.get(text.upper().replace("10", "T")) if text.isascii() else None
    if card is None:
        raise MalformedError(f"{quoted(text)} is not a card: write a rank then a suit, like 9H")
    return card


def format_deck(deck: Cards) -> str:
    return " ".join(map(card_name, deck))


def parse_deck(text: str) -> Cards:
    deck = tuple(map(parse_card, text.split()))
    if len(deck) != DECK_SIZE:
        raise MalformedError(f"a deck has {DECK_SIZE} cards, and this one has {len(deck)}")
    missing = set(range(DECK_SIZE)).difference(deck)
    if missing:
        repeated = next(card for card in deck if deck.count(card) > 1)
        raise MalformedError(
            f"the deck repeats {card_name(repeated)} and lacks {card_name(min(missing))}"
        )
    return deck
