"""Crowns for the kings, diadems for the queens and hats for the jacks."""

from game.art.courts.palette import DARK_GOLD, DARK_STEEL, GOLD, LINEN, OUTLINE, STEEL, Livery
from game.art.svg import dots, line, lozenges, oval, paired, patch, placed, shape, symmetric


def _band(jewel: str) -> str:
    return (
        shape("M-29 49Q0 43 29 49L28 60Q0 54 -28 60Z", GOLD)
        + patch(lozenges([(0, 51.5), (-20, 53), (20, 53)], 4.5, 3.6), jewel)
        + patch(dots([(-10, 52), (10, 52)], 2), LINEN)
    )


def _circlet(jewel: str) -> str:
    return shape("M-26 49Q0 41 26 49L26 55Q0 47 -26 55Z", GOLD) + shape(
        oval(0, 47, 3.6, 4.6), jewel
    )


def spiked_crown(livery: Livery) -> str:
    spikes = symmetric("M0 17L9 38L19 22L23 40L37 27L28 52L0 52")
    facets = "M0 20L8 39L0 45ZM19 25L22 41L16 45ZM-19 25L-16 45L-10 39ZM35 31L28 48L24 46Z"
    return (
        shape(oval(0, 41, 26, 13), livery.accent)
        + shape(spikes, GOLD)
        + patch(facets, DARK_GOLD)
        + shape(dots([(0, 17), (-19, 22), (19, 22), (-37, 27), (37, 27)], 2.8), LINEN)
        + _band(livery.accent)
    )


def arched_crown(livery: Livery) -> str:
    cap = symmetric("M0 28C14 19 37 22 35 37Q33 45 27 52L0 52")
    arch = shape("M0 25C16 15 41 20 39 37Q37 45 29 51L25 49C38 36 34 22 0 31Z", GOLD)
    return (
        shape(cap, livery.main)
        + paired(arch + patch(oval(17, 38, 3), LINEN))
        + shape(symmetric("M0 24L6 24L4.5 48L0 48"), GOLD)
        + shape(symmetric("M0 12L3 16L8 18L3 23L0 23"), GOLD)
        + shape(oval(0, 24, 4.5), livery.accent)
        + _band(livery.accent)
    )


def fleury_crown(livery: Livery) -> str:
    leaves = symmetric(
        "M0 14Q8 22 4 29Q12 25 12 32Q9 35 5 35Q8 43 15 42Q22 41 23 35Q17 34 18 28Q23 27 26 30"
        "Q26 22 35 19Q38 28 33 33L28 52L0 52"
    )
    return (
        shape(oval(0, 39, 26, 15), livery.deep)
        + shape(leaves, GOLD)
        + patch(dots([(0, 32), (-28, 34), (28, 34)], 2.4), livery.main)
        + _band(livery.main)
    )


def turreted_crown(livery: Livery) -> str:
    walls = symmetric("M0 27L7 27L7 36L13 36L14 28L25 30L23 38L27 39L30 31L36 34L28 52L0 52")
    return (
        shape(symmetric("M0 19C14 21 27 28 27 46L0 46"), livery.accent)
        + shape(oval(0, 17, 4), GOLD)
        + shape(walls, GOLD)
        + patch(lozenges([(0, 37), (-18.5, 39), (18.5, 39)], 2.8, 5), livery.deep)
        + _band(livery.deep)
    )


def pearl_diadem(livery: Livery) -> str:
    points = symmetric("M0 24Q4 40 9 39Q14 39 16 28Q17 42 22 42Q27 41 31 34L25 52L0 48")
    pearls = dots([(0, 22), (-16, 26), (16, 26), (-31, 32), (31, 32)], 3.4)
    return shape(points, GOLD) + shape(pearls, LINEN) + _circlet(livery.main)


def pointed_diadem(livery: Livery) -> str:
    crest = symmetric("M0 14C8 28 28 26 33 42L26 54L0 48")
    field = symmetric("M0 23C8 32 23 31 27 43L24 48L0 44")
    return (
        shape(crest, GOLD)
        + shape(field, livery.deep)
        + patch(dots([(-9, 37), (9, 37), (-19, 40), (19, 40)], 2.2), LINEN)
        + patch(lozenges([(0, 34)], 3.4, 6), GOLD)
        + _circlet(livery.accent)
    )


def rayed_diadem(livery: Livery) -> str:
    ray = shape(symmetric("M0 -62L6.5 -49L2.5 -30L0 -30"), GOLD)
    ray += patch(lozenges([(0, -49)], 2.8, 5.5), livery.main)
    rays = "".join(placed(ray, 0, 78, 1 - abs(turn) / 260, turn) for turn in (-36, 36, -18, 18, 0))
    return rays + _circlet(livery.accent)


def trefoil_diadem(livery: Livery) -> str:
    trefoil = shape(symmetric("M0 -22C6 -22 6 -16 3 -14C12 -17 12 -4 2 -8L6 2L0 2"), GOLD)
    trefoil += patch(oval(0, -12.5, 2.1), livery.accent)
    return (
        paired(placed(trefoil, 19, 47, 0.95, 20))
        + placed(trefoil, 0, 43, 1.15)
        + _circlet(livery.accent)
    )


def _feather(colour: str, rib: str) -> str:
    vane = (
        "M0 0C-4 -20 12 -36 38 -32Q35 -27 30 -26L33 -23Q28 -18 22 -18L24 -14"
        "Q18 -10 12 -11Q8 -3 0 0Z"
    )
    return shape(vane, colour) + line("M1 -2C4 -18 16 -28 31 -30", rib, 1.1)


def beret(livery: Livery) -> str:
    crown = "M-27 54C-48 50 -44 31 -16 28C8 24 40 32 39 46Q37 54 27 56Z"
    return (
        shape(crown, livery.main)
        + line("M-22 49Q-32 41 -24 34M-9 47Q-14 38 -8 32M5 47Q5 38 4 32", livery.deep, 2.2)
        + placed(_feather(LINEN, DARK_GOLD), 15, 50, 0.95, 2)
        + shape("M-28 50Q0 43 29 52L28 60Q0 52 -27 58Z", livery.deep)
        + patch(dots([(-20, 52.5), (-11, 51.5), (-2, 51.5), (7, 52)], 1.6), GOLD)
        + shape(oval(17, 52, 5.5), GOLD)
        + patch(oval(17, 52, 2.6), livery.accent)
    )


def chaperon(livery: Livery) -> str:
    comb = "M-24 44C-26 26 -8 19 10 22Q22 16 29 22Q40 21 40 30Q49 34 44 42Q50 50 42 56L24 50Z"
    twists = "".join(f"M{x} 57q1 -11 10 -15l6 .5q-9 4 -10 14Z" for x in (-25, -11, 3))
    return (
        shape(comb, livery.main)
        + line("M-8 38Q4 27 25 26M8 39Q22 31 36 33M28 42l12 3", livery.deep, 1.8)
        + shape("M-28 44Q0 37 28 44C37 47 36 60 27 61Q0 54 -27 61C-36 60 -37 47 -28 44Z", GOLD)
        + patch(twists + "M17 58q1 -10 9 -13l5 3q-7 3 -8 11Z", livery.deep)
    )


def hunting_cap(livery: Livery) -> str:
    return (
        shape("M-28 54C-20 36 -4 22 10 24C22 27 28 42 29 56Z", livery.main)
        + line("M8 28Q2 36 2 46", livery.deep, 1.8)
        + placed(_feather(GOLD, OUTLINE), 17, 50, 0.95, -4)
        + shape("M-44 60Q-8 52 12 44Q26 39 35 42L31 63Q0 54 -44 60Z", livery.accent)
        + line("M-22 56.5Q8 52 28 58", GOLD, 1.5)
        + shape(oval(20, 49, 3.6), GOLD)
    )


def plumed_helmet(livery: Livery) -> str:
    plume = "M0 32C-8 10 24 7 37 24C45 36 41 48 45 60Q38 58 36 50L33 54C30 38 18 28 0 32Z"
    return (
        shape(plume, livery.accent)
        + line("M6 25C16 14 35 22 38.5 46M14 26Q28 28 33 42", LINEN, 1)
        + shape("M-25 60C-26 38 -12 29 2 29C22 29 31 44 30 66Q32 78 41 85Q22 88 12 76L8 62Z", STEEL)
        + patch("M10 31C25 37 29 48 29 66Q31 77 38 84Q28 85 21 81C24 60 22 44 10 31Z", DARK_STEEL)
        + shape("M-37 63Q-24 51 10 54V64Q-14 60 -37 63Z", GOLD)
        + shape(oval(11, 60, 7), GOLD)
        + patch(oval(11, 60, 3), livery.accent)
    )
