"""Where the pips of the twos to tens go on a classic face."""

from game.art.paper import HEIGHT, WIDTH
from game.art.suits import pip
from game.art.svg import Point

_SIZE = 51
_LEFT, _CENTRE, _RIGHT = 82, WIDTH / 2, 168
_TOP, _MIDDLE, _BOTTOM = 79, HEIGHT / 2, 271


def _column(x: float, *heights: float) -> tuple[Point, ...]:
    return tuple((x, y) for y in heights)


def _sides(*heights: float) -> tuple[Point, ...]:
    return _column(_LEFT, *heights) + _column(_RIGHT, *heights)


_FOUR = _sides(_TOP, _BOTTOM)
_SIX = _sides(_TOP, _MIDDLE, _BOTTOM)
_TWO_FOURS = _sides(_TOP, 143, 207, _BOTTOM)
_LAYOUTS = {
    2: _column(_CENTRE, _TOP, _BOTTOM),
    3: _column(_CENTRE, _TOP, _MIDDLE, _BOTTOM),
    4: _FOUR,
    5: _FOUR + _column(_CENTRE, _MIDDLE),
    6: _SIX,
    7: _SIX + _column(_CENTRE, 127),
    8: _SIX + _column(_CENTRE, 127, 223),
    9: _TWO_FOURS + _column(_CENTRE, _MIDDLE),
    10: _TWO_FOURS + _column(_CENTRE, 111, 239),
}


def pip_field(rank: int, suit: int, ink: str) -> str:
    size = _SIZE if rank < 9 else _SIZE - 5  # the crowded ranks would touch
    return "".join(pip(suit, ink, x, y, size, 180 if y > _MIDDLE else 0) for x, y in _LAYOUTS[rank])
