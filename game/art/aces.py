"""The ornamented aces of the classic deck. By custom the ace of spades is the grandest."""

from game.art.paper import HEIGHT, PAPER, WIDTH
from game.art.suits import HEARTS, SPADES, pip
from game.art.svg import dots, line, lozenges, oval, paired, patch, placed, radial, symmetric

_GILT = "#c9992f"
_LEAF = "M0 0Q-7 -9 0 -20Q7 -9 0 0Z"
_INLAY = "M0 -44.5C13 -25 40.5 -10 40.5 11C40.5 22 33 28.5 24 28.5C14 28.5 5 22 0 14"


def ace(suit: int, ink: str) -> str:
    picture = _grand_spade(ink) if suit == SPADES else _medallion(suit, ink)
    return placed(picture, WIDTH / 2, HEIGHT / 2)


def _medallion(suit: int, ink: str) -> str:
    curl = line("M2 -78C6 -92 16 -98 24 -94C30 -90 27 -82 21 -84", _GILT, 2)
    finial = paired(curl) + placed(patch(_LEAF, _GILT), 0, -86, 1.4)
    return (
        line(oval(0, 0, 77), _GILT, 2)
        + radial(patch(oval(0, -71, 1.5), _GILT), 36)
        + radial(finial, 2)
        + pip(suit, ink, 0, 5 if suit == HEARTS else -2, 100)
    )


def _grand_spade(ink: str) -> str:
    scroll = line(
        "M0 14C4 -10 18 -24 34 -18C52 -10 52 18 34 20C22 21 18 6 27 2C33 0 37 6 33 9"
        "M3 -18C6 -34 14 -42 21 -37C25 -33 21 -28 17 -31",
        PAPER,
        2.2,
    )
    plume = patch(symmetric("M0 -64C8 -52 7 -38 0 -22") + lozenges([(0, 32)], 4, 8), _GILT)
    spade = (
        pip(SPADES, ink, 0, 0, 184)
        + placed(line(symmetric(_INLAY), _GILT, 1.1), 0, 0, 1.84)
        + placed(paired(scroll) + plume, 0, 12)
    )
    crown = symmetric("M0 -22L7 -9L18 -17L14 2L0 2") + dots([(0, -25), (-19, -20), (19, -20)], 3)
    sprig = line("M4 108C30 112 56 102 76 80", _GILT, 1.8) + "".join(
        placed(patch(_LEAF, _GILT), x, y, 0.8, heading + side)
        for x, y, heading in ((20, 109, 88), (37, 106, 74), (53, 99, 60), (67, 89, 48))
        for side in (-34, 34)
    )
    sprig += placed(patch(_LEAF, _GILT), 75, 81, 0.85, 40)
    return (
        spade
        + placed(patch(crown, _GILT), 0, -104)
        + placed(paired(sprig) + patch(oval(0, 108, 4), _GILT), 0, 22, 0.84)
    )
