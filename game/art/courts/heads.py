"""Bare faces, seen from the front, three-quarters on and in profile."""

from typing import NamedTuple

from game.art.courts.palette import BLUSH, LINEN, LIPS, OUTLINE, PALE_LIPS, Tone
from game.art.svg import line, oval, paired, patch, placed, shape, symmetric, wash


class Expression(NamedTuple):
    brow: str  # a tapered shape over an eye at the origin, with the nose to its left
    lid: float  # how far the upper lid is raised
    smile: float  # how far the corners of the mouth rise
    iris: str
    feminine: bool = False
    aged: bool = False


_BLUE, _GREEN, _HAZEL, _DARK = "#3f74a8", "#47805a", "#8a5a2b", "#54321f"
_FINE_BROW = "M-6 -6.4Q2 -11.4 8.6 -5.6Q2 -9 -5.8 -5.2Z"

STERN = Expression("M-7 -6.4Q2 -11 9.5 -6.6Q2 -7 -6.6 -3.4Z", 2.9, -0.5, _BLUE, aged=True)
FIERCE = Expression("M-8 -6Q1 -11 9 -7.4Q1 -7.4 -7.4 -3Z", 2.9, -0.5, _DARK, aged=True)
WISE = Expression("M-6.4 -8Q3 -11.4 9 -5Q2 -7.6 -6.2 -5.2Z", 3.1, 1, _DARK, aged=True)
JOVIAL = Expression("M-6 -9Q3 -12.6 9 -5Q2 -9 -6 -6.2Z", 3.3, 2, _GREEN, aged=True)
EAGER = Expression("M-6 -8.4Q2 -12 8 -6.6Q2 -9.4 -6 -6.4Z", 3.8, 2.4, _GREEN)
DREAMY = Expression("M-6 -8.8Q1 -10.4 8.4 -5.4Q1 -8 -6 -6.8Z", 3.2, 1.8, _BLUE)
ROGUISH = Expression("M-6.4 -6.4Q4 -13 9 -6.6Q3 -9.6 -6 -4.4Z", 2.9, 1.6, _HAZEL)
RESOLUTE = Expression("M-7.6 -7Q1 -10 8 -6Q1 -7.4 -7.4 -4.4Z", 3.2, 0.4, _DARK)
GENTLE = Expression(_FINE_BROW, 3.5, 1.7, _BLUE, feminine=True)
MERRY = Expression(_FINE_BROW, 3.5, 2.1, _GREEN, feminine=True)
SERENE = Expression(_FINE_BROW, 3.3, 1.2, _DARK, feminine=True)
PROUD = Expression("M-6 -6Q5 -12.4 9 -6.6Q4 -9.8 -5.8 -4.8Z", 2.8, 0.3, "#5c6690", feminine=True)


def neck(skin: Tone) -> str:
    column = symmetric("M0 96L11 96C10 110 12 116 30 121L24 146L0 150")
    return shape(column, skin.base) + patch("M-10 98H10V109Q0 117 -10 111Z", skin.detail)


def front(skin: Tone, expression: Expression) -> str:
    jaw = "C20 97 9 107 0 107" if expression.feminine else "C22 99 11 109 0 109"
    outline = symmetric(f"M0 48L22 48C25 60 25 74 23 84{jaw}")
    shade = "M-23 52H23C25 62 25 74 23 84C21 97 11 106 3 107C15 100 21 86 19 65Q0 58 -24 64Z"
    nose = "M1.5 73Q2 80 4.6 86L2 88Q0 80 1.5 73Z" + oval(0, 90.2, 3, 1)
    return (
        _modelled(outline, shade + nose, skin)
        + paired(_cheek(14, 88) + placed(_eye(expression, skin, 0), 10.5, 76))
        + paired(line("M0 89.2Q1.6 89.2 2.4 88.2Q4.8 88.4 4 85.8", OUTLINE, 0.9))
        + placed(_mouth(expression), 0, 96.5)
    )


def three_quarter(skin: Tone, expression: Expression) -> str:
    chin = "-10 106C-5 109 3 106 9 102" if expression.feminine else "-12 107C-6 111 3 109 10 105"
    outline = f"M-21 48C-24 58 -24 68 -22.5 75C-25 86 -19 99 {chin}C19 97 24 89 24 78V48Z"
    shade = "M-22 52H24V78C24 92 14 102 0 107C14 97 20 84 18 65Q0 58 -23 64Z"
    nose = "M-7 72Q-6 80 -10 87L-11.6 85Q-8 79 -9.4 73Z" + oval(-6.4, 90.4, 3, 1)
    far_eye = _eye(expression, skin, 0.8)
    return (
        _modelled(outline, shade + nose, skin)
        + _cheek(9, 88)
        + wash(oval(-17.5, 87, 3.4, 4.5), BLUSH, 0.16)
        + placed(_eye(expression, skin, -0.8), 6, 76)
        + f'<g transform="translate(-14.8 76) scale(-.8 1)">{far_eye}</g>'
        + line("M-7.4 75C-7 80 -9 83 -10.2 86.4Q-9.6 89.4 -6 89.2", OUTLINE, 1)
        + line("M-4.6 88.4Q-1.4 88.8 -2 86", OUTLINE, 0.9)
        + placed(_mouth(expression), -5.5, 96.5)
    )


def profile(skin: Tone, expression: Expression) -> str:
    outline = (
        "M-19 48C-22 56 -24 66 -22 73Q-25 80 -29 86Q-30 90 -23.5 90.5Q-23 93 -24.8 95L-22.8 97"
        "Q-25 99.5 -21.8 101.5C-24 110 -16 112 -8 109C6 105 22 98 23 80V48Z"
    )
    shade = "M-20 52H23V80C22 98 6 105 -8 109C4 100 6 84 2 68Q-10 64 -22 66Z"
    eye = (
        patch("M-5 -2.4Q0 -3 5 .6Q0 3.2 -4.6 2.4Z", LINEN)
        + patch(oval(-2.8, 0, 1.9, 2.6), OUTLINE)
        + patch(oval(-2.6, -0.7, 0.6), LINEN)
        + line("M-4.6 2.6Q0 3.2 5 .6M-4 -4.4Q1 -4.8 5 -2", skin.detail, 0.9)
        + line("M-6 -2.2Q0 -3.2 5.6 .7", OUTLINE, 1.4)
        + patch(expression.brow, OUTLINE)
    )
    return (
        _modelled(outline, shade, skin)
        + _cheek(-7, 88)
        + placed(eye, -13, 76.5)
        + patch("M-24 95L-16 97Q-19 100.6 -23 100L-22.2 97Z", PALE_LIPS)
        + line(f"M-22.5 97Q-18 98 -15 {97 - expression.smile:g}M-24 88q4 1 3.5-2.6", OUTLINE, 1)
    )


def _modelled(outline: str, shade: str, skin: Tone) -> str:
    """The outline goes on last, so that the shading need not stop exactly at it."""
    return patch(outline, skin.base) + wash(shade, skin.detail, 0.6) + line(outline, OUTLINE, 1.2)


def _cheek(x: float, y: float) -> str:
    """Thin coats, each smaller than the last, give a soft edge without a gradient to define."""
    return "".join(wash(oval(x, y, size, size * 0.8), BLUSH, 0.08) for size in (7.4, 6, 4.6, 3.2))


def _eye(expression: Expression, skin: Tone, gaze: float) -> str:
    top = -expression.lid
    lid = f"M-5.6 1C-3 {top:g} 3 {top:g} 6.2 .2"
    lower_lid = "C3 3.6 -2 3.6 -5.6 1"
    flick = "L8.6 -2.2" if expression.feminine else "L7.4 .6"
    creases = f"M-5 -2.4C-2 {top - 3:g} 3 {top - 3:g} 6.6 -2.6"
    if expression.aged:
        creases += "M-3 5Q2 6.4 6 3.4M8.4 2l2 1.2"
    return (
        patch(f"{lid}{lower_lid}Z", LINEN)
        + patch(oval(gaze, 0, 3, 2.8), expression.iris)
        + patch(oval(gaze, -0.2, 1.8), OUTLINE)
        + patch(oval(gaze + 0.9, -0.7, 0.65), LINEN)
        + line(f"M6.2 .2{lower_lid}", OUTLINE, 0.45)
        + line(creases, skin.detail, 1)
        + patch(f"{lid}{flick}L6 -1.4C3 {top - 2:g} -3.4 {top - 2.2:g} -6.2 1Z", OUTLINE)
        + patch(expression.brow, OUTLINE)
    )


def _mouth(expression: Expression) -> str:
    corner = -expression.smile
    parting = f"M-6.2 {corner:g}Q0 {1 + expression.smile:g} 6.2 {corner:g}"
    if expression.feminine:
        lips = symmetric(f"M0 -1.4Q1.4 -2.6 2.6 -1.9L6.2 {corner:g}Q4 4 0 3.9")
        return (
            patch(lips, LIPS) + wash(oval(0, 2.1, 2, 0.6), LINEN, 0.4) + line(parting, OUTLINE, 0.6)
        )
    lips = symmetric(f"M0 -.6L2 -1.1L6 {corner:g}Q4 3.6 0 3.4")
    return patch(lips, PALE_LIPS) + line(parting, OUTLINE, 1)
