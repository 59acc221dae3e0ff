"""What the courts hold. Each is drawn upright on x = 0, to be gripped at y = 150."""

from game.art.courts.palette import (
    DARK_GOLD,
    DARK_STEEL,
    GOLD,
    LEAF,
    LINEN,
    OUTLINE,
    STEEL,
    WOOD,
    Livery,
    Tone,
)
from game.art.svg import (
    box,
    dots,
    line,
    lozenges,
    oval,
    paired,
    patch,
    placed,
    radial,
    shape,
    symmetric,
)


def hand(skin: Tone, livery: Livery) -> str:
    fingers = "".join(
        shape(box(left, top, 10, 4.6, 2.3), skin.base)
        for left, top in ((-6.5, 154.6), (-8, 150.6), (-8.6, 146.6), (-8, 142.6))
    )
    return (
        shape("M3 163L18 154Q23 162 23 174H5Z", livery.main)
        + shape("M-2 143Q5 138 10 144Q12 150 16 154L7 162Q2 160 -2 158Z", skin.base)
        + fingers
        + shape("M9 143Q5 137 -2 138.6Q-5.4 141 -2 143L4 145.4", skin.base)
        + shape("M2 161L14.5 151L19 156L6 166.5Z", GOLD)
    )


def _shaft(top: float, colour: str) -> str:
    return shape(box(-2.6, top, 5.2, 170 - top, 2), colour)


def _stem() -> str:
    leaf = shape("M0 0Q1 -14 15 -17Q15 -3 0 0Z", LEAF)
    return (
        shape(box(-1.6, 94, 3.2, 72, 1), LEAF) + placed(leaf, 0, 124) + placed(leaf, 0, 132, 1, -85)
    )


def sword(livery: Livery) -> str:
    return (
        shape(symmetric("M0 42L6.5 55L5.5 134L0 134"), STEEL)
        + patch("M0 45L5.7 55L4.8 133H0Z", DARK_STEEL)
        + _shaft(136, livery.deep)
        + shape(symmetric("M0 130Q10 134 17 128Q22 132 18 137Q9 141 0 140"), GOLD)
        + patch(oval(0, 135.5, 2.6), livery.accent)
    )


def sceptre(livery: Livery) -> str:
    head = symmetric("M0 50Q5 56 3 62C16 62 15 80 4 87L7 92L0 92")
    heart = symmetric("M0 70C3 64 9 67 7 73Q5 78 0 82")
    rings = shape(oval(0, 94, 6.5, 3) + oval(0, 118, 5, 3), GOLD)
    return _shaft(90, GOLD) + shape(head, GOLD) + patch(heart, livery.main) + rings


def battle_axe(livery: Livery) -> str:
    blade = "M2 68Q10 68 15 59C27 70 27 92 15 103Q11 90 2 88Z"
    return (
        _shaft(58, WOOD)
        + shape(blade, STEEL)
        + patch("M15 61C26 71 26 91 15.5 101C20 88 20 74 15 61Z", DARK_STEEL)
        + shape(
            "M-3 72L-14 78L-3 84Z" + lozenges([(0, 54)], 4.5, 9) + box(-4.5, 66, 9, 24, 2), GOLD
        )
        + patch(lozenges([(0, 78)], 2.6, 5), livery.main)
    )


def orb(livery: Livery) -> str:
    cross = symmetric("M0 84L4 84L2 92L9 90L9 98L2 96L4 110L0 110")
    return (
        shape(cross, GOLD)
        + shape(oval(0, 125, 17), livery.accent)
        + shape("M-17 122Q-9 126 -3 126V108H3V126Q9 126 17 122L16.5 129Q0 136 -16.5 129Z", GOLD)
        + line("M-12 118q2 -4 6 -6", LINEN, 1.8)
    )


def rose(livery: Livery) -> str:
    petal = shape("M0 0L-8 -9C-10 -19 10 -19 8 -9Z", livery.main)
    inner = placed(radial(shape("M0 0L-8 -9C-10 -19 10 -19 8 -9Z", LINEN), 5), 0, 0, 0.55, 36)
    return _stem() + placed(radial(petal, 5) + inner + shape(oval(0, 0, 3.4), GOLD), 0, 90)


def lily(livery: Livery) -> str:
    outer = shape("M0 102C12 98 10 84 20 84C16 72 2 78 0 92Z", LINEN)
    return (
        _stem()
        + paired(line("M0 88L9 70", DARK_GOLD, 1.2) + patch(oval(9, 69, 2.2), DARK_GOLD) + outer)
        + shape(symmetric("M0 68C9 80 8 94 0 103"), LINEN)
        + line("M0 82v16", livery.accent, 1.3)
    )


def fan(livery: Livery) -> str:
    blade = shape("M0 0L-6 -40Q0 -50 6 -40Z", livery.accent) + patch(oval(0, -38, 2.4), GOLD)
    blade += shape("M0 0L-3.3 -22H3.3Z", LINEN)
    return "".join(placed(blade, 0, 146, 1, turn) for turn in (-30, 30, -15, 15, 0))


def star_wand(livery: Livery) -> str:
    star = radial(shape("M0 -17L4.5 -4.5L0 0L-4.5 -4.5Z", GOLD), 4)
    head = placed(star, 0, 0, 0.75, 45) + star + shape(oval(0, 0, 4.4), livery.accent)
    return _shaft(84, GOLD) + shape(dots([(0, 102), (0, 122)], 4), LINEN) + placed(head, 0, 78)


def spear(livery: Livery) -> str:
    return (
        _shaft(76, WOOD)
        + shape(symmetric("M0 42Q4 58 10 68Q8 76 2 80L0 80"), STEEL)
        + patch("M0 45Q4 59 9 68Q7 75 0 79Z", DARK_STEEL)
        + shape(symmetric("M0 84L4 84Q9 92 9 102L4 99L0 104"), livery.accent)
        + shape(oval(0, 83, 6, 3.4), GOLD)
    )


def pennant(livery: Livery) -> str:
    return (
        shape("M2 66H25V112L13.5 101L2 112Z", livery.main)
        + patch("M3 69H24.3V72H3Z" + lozenges([(14, 85)], 6, 9), GOLD)
        + _shaft(58, WOOD)
        + shape(lozenges([(0, 54)], 5, 9), GOLD)
    )


def arrow(livery: Livery) -> str:
    vane = shape("M1.5 72L11 61V86L1.5 98Z", livery.accent) + line(
        "M3 80l6.5 -7M3 88l6.5 -7", LINEN, 1.5
    )
    return paired(vane) + shape(box(-1.8, 64, 3.6, 106, 1), GOLD)


def lute(livery: Livery) -> str:
    pegs = line("M-7 66H7M-7 72H7", OUTLINE, 1.4) + shape(dots([(7, 66), (7, 72)], 1.8), GOLD)
    return (
        paired(pegs)
        + shape(box(-3.2, 74, 6.4, 44, 1) + box(-4.4, 61, 8.8, 16, 3), WOOD)
        + shape(symmetric("M0 106L3.2 106C8 120 21 128 21 144C21 157 11 164 0 164"), GOLD)
        + shape(oval(0, 128, 6), livery.deep)
        + line("M-3 86h6M-3 93h6M-3 100h6", OUTLINE, 0.7)
        + line("M-1.3 77L-2.4 150M1.3 77L2.4 150", LINEN, 0.6)
    )
