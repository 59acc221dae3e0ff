"""The faces of the cards, in a classic design and in one with a large index for phones."""

from typing import NamedTuple

from game.art.aces import ace
from game.art.courts.cast import JACK, QUEEN
from game.art.courts.portraits import bust, double_headed
from game.art.glyphs import LETTERS, glyph
from game.art.paper import both_ways_up, card_document
from game.art.pips import pip_field
from game.art.suits import pip, suit_ink
from game.rules.cards import ACE, KING, Card, rank_of, suit_of

# How much of a card's height, from the top, must show for its rank and suit to be read.
LARGE_INDEX_STRIP = 0.28
CLASSIC_INDEX_STRIP = 0.2

_LETTERED_RANKS = (ACE, JACK, QUEEN, KING)
_ENGLISH_LETTERS = "AJQK"


class DeckStyle(NamedTuple):
    large_index: bool
    four_colour: bool
    letters: str  # for the ace, jack, queen and king


def face_svg(card: Card, style: DeckStyle) -> str:
    draw = _large_index_face if style.large_index else _classic_face
    return card_document(draw(rank_of(card), suit_of(card), style))


def _index_name(rank: int, letters: str) -> str:
    if rank not in _LETTERED_RANKS:
        return str(rank)
    place = _LETTERED_RANKS.index(rank)
    letter = letters[place : place + 1]
    # A translation that asks for a letter we have not drawn must still leave the game playable.
    return letter if letter in LETTERS else _ENGLISH_LETTERS[place]


def _classic_face(rank: int, suit: int, style: DeckStyle) -> str:
    ink = suit_ink(suit, style.four_colour)
    index = (
        glyph(_index_name(rank, style.letters), ink, 34 if rank == 10 else 29, 38, 0.62, 12)
        + pip(suit, ink, 29, 84, 28)
        + pip(suit, ink, 222, 31, 31)  # a covered card hides the sign under the rank
    )
    if rank == ACE:
        picture = ace(suit, ink)
    elif rank >= JACK:
        picture = double_headed(rank, suit, style.four_colour)
    else:
        picture = pip_field(rank, suit, ink)
    return picture + both_ways_up(index)


def _large_index_face(rank: int, suit: int, style: DeckStyle) -> str:
    ink = suit_ink(suit, style.four_colour)
    name = _index_name(rank, style.letters)
    index = glyph(name, ink, 60 if rank == 10 else 49, 53, 1.04, 15) + pip(suit, ink, 194, 53, 80)
    index += pip(suit, ink, 35, 129, 50)  # the waste's fan hides the sign beside the rank
    if rank < JACK:
        return pip(suit, ink, 125, 244, 164) + index
    return bust(rank, suit, style.four_colour) + index
