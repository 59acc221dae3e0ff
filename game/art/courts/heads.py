"""Bare faces, seen from the front, three-quarters on and in profile."""

from typing import NamedTuple

from game.art.courts.palette import LINEN, LIPS, OUTLINE, Tone
from game.art.svg import dots, line, oval, paired, patch, placed, shape, symmetric


class Expression(NamedTuple):
    brow: str  # over an eye at the origin, with the nose to its left
    brow_weight: float
    smile: float  # how far the corners of the mouth rise
    feminine: bool = False


STERN = Expression("M-6 -5Q1 -9 8 -8", 2.8, -0.5)
KINDLY = Expression("M-5 -8Q2 -11 8 -6", 2.5, 2)
EAGER = Expression("M-5 -8Q1 -11 7 -8", 1.9, 2.5)
RESOLUTE = Expression("M-6 -6Q2 -9 7 -7", 2.1, 0)
SERENE = Expression("M-5 -8Q2 -11.5 8 -7", 1.3, 1.6, feminine=True)
PROUD = Expression("M-5 -7Q4 -12.5 8 -8", 1.4, 0.2, feminine=True)


def neck(skin: Tone) -> str:
    column = symmetric("M0 96L11 96C10 110 12 116 30 121L24 146L0 150")
    return shape(column, skin.base) + patch("M-10 98H10V108Q0 118 -10 111Z", skin.detail)


def front(skin: Tone, expression: Expression) -> str:
    jaw = "C20 97 8 107 0 107" if expression.feminine else "C22 99 11 109 0 109"
    return (
        shape(symmetric(f"M0 48L22 48C25 60 25 74 23 84{jaw}"), skin.base)
        + patch(dots([(-14, 87), (14, 87)], 5), skin.detail)
        + paired(placed(_eye(expression, 0), 10.5, 76))
        + line("M-3.5 87.5Q0 90.5 3.5 87.5", OUTLINE, 1.2)
        + line("M2 76Q2 81 3.5 85", skin.detail, 1.8)
        + placed(_mouth(expression), 0, 96.5)
    )


def three_quarter(skin: Tone, expression: Expression) -> str:
    chin = "-9 106C-4 109 3 106 9 102" if expression.feminine else "-12 107C-6 111 3 109 10 105"
    outline = f"M-21 48C-24 58 -24 68 -22.5 75C-25 86 -19 99 {chin}C19 97 24 89 24 78V48Z"
    eye = _eye(expression, -1.2)
    return (
        shape(outline, skin.base)
        + patch(oval(10, 88, 6, 5) + oval(-17.5, 87, 3, 4.5), skin.detail)
        + placed(eye, 6, 76)
        + f'<g transform="translate(-14.5 76) scale(-.82 1)">{_eye(expression, 1.2)}</g>'
        + line("M-6.5 74C-6 80 -9 84 -10 87Q-8 90 -3.5 88.5", OUTLINE, 1.2)
        + placed(_mouth(expression), -5.5, 96.5)
    )


def profile(skin: Tone, expression: Expression) -> str:
    outline = (
        "M-19 48C-22 56 -24 66 -22 73L-30 86Q-30 90 -23.5 90.5L-24.5 95L-22.5 97L-23.5 100"
        "L-21.5 102C-24 110 -16 112 -8 109C6 105 22 98 23 80V48Z"
    )
    return (
        shape(outline, skin.base)
        + patch(oval(-5, 89, 6.5, 5.5), skin.detail)
        + placed(_eye(expression, -2), -12, 76, 0.95)
        + line(f"M-22.5 97Q-18 98 -14.5 {97 - expression.smile:g}M-23 88q3 1 3.5-2", OUTLINE, 1.2)
    )


def _eye(expression: Expression, gaze: float) -> str:
    lid = "M-5.5 .8C-3 -4 3 -4 6 0" + ("l2 -1.8" if expression.feminine else "")
    return (
        patch("M-5.5 .8C-3 -4 3 -4 6 0C3 3.8 -2 3.8 -5.5 .8Z", LINEN)
        + patch(oval(gaze, 0, 2.8), OUTLINE)
        + patch(oval(gaze + 0.9, -0.8, 0.8), LINEN)
        + line(lid, OUTLINE, 1.5)
        + line(expression.brow, OUTLINE, expression.brow_weight)
    )


def _mouth(expression: Expression) -> str:
    corner = -expression.smile
    parting = f"M-6.5 {corner:g}Q0 {1 + expression.smile:g} 6.5 {corner:g}"
    if expression.feminine:
        lips = symmetric(f"M0 -1.6Q2 -3.6 6.5 {corner:g}Q4 4.4 0 4.2")
        return patch(lips, LIPS) + line(parting, OUTLINE, 0.7)
    return patch("M-4 1.5H4Q0 6 -4 1.5Z", "#c9665a") + line(parting, OUTLINE, 1.3)
