"""What the courts wear from the shoulders to the waist. All share one silhouette."""

from collections.abc import Iterable

from game.art.courts.palette import DARK_GOLD, DARK_STEEL, GOLD, LINEN, OUTLINE, STEEL, Livery
from game.art.svg import Point, dots, line, lozenges, oval, paired, patch, placed, shape, symmetric

_SHOULDER = "C30 118 52 119 66 128C79 137 84 156 84 175L0 175"
_HIGH_NECK = f"M0 116L13 112{_SHOULDER}"
_LOW_NECK = "M0 140C14 140 24 132 26 117C40 120 54 120 66 128C79 137 84 156 84 175L0 175"
_SLEEVE = "M50 121Q59 124 66 128C79 137 84 156 84 175H55C57 156 56 138 50 121Z"
_NECKLINE = "M0 140C14 140 24 132 26 117L33 118C31 136 18 147 0 147"


def _slashed_sleeve(cloth: str, lining: str) -> str:
    slashes = "M58 129q8 10 5 22q-5 -10 -5 -22M66 133q11 9 9 21q-7 -9 -9 -21"
    return shape(_SLEEVE, cloth) + patch(slashes, lining) + line("M58 161q12 -3 23 1", lining, 3)


def _barred_sleeve(cloth: str, bars: str) -> str:
    stripes = "M55 136l13 -5 4 4 -16 7ZM57 149l19 -8 3 6 -22 8ZM57 162l24 -9 1 6 -25 9Z"
    return shape(_SLEEVE, cloth) + patch(stripes, bars)


def _spotted_sleeve(cloth: str, spots: str) -> str:
    centres = [(61, 134), (70, 142), (62, 150), (76, 154), (68, 162)]
    return shape(_SLEEVE, cloth) + patch(lozenges(centres, 3.2, 4.6), spots)


def _ermine(outline: str, tails: Iterable[Point]) -> str:
    marks = "".join(f"M{x} {y - 4}q3.5 6 0 8q-3.5 -2 0 -8" for x, y in tails)
    return shape(outline, LINEN) + patch(marks, OUTLINE)


def _brooch(y: float, jewel: str) -> str:
    return shape(oval(0, y, 7), GOLD) + patch(lozenges([(0, y)], 3.8, 4.8), jewel)


def _neckline(trim: str, necklace: str) -> str:
    beads = [(-12, 116), (-9, 121), (-5, 124), (5, 124), (9, 121), (12, 116)]
    strung = f'<g stroke-width=".7">{shape(dots(beads, 2.3), necklace)}</g>'
    return shape(symmetric(_NECKLINE), trim) + strung


def ermine_mantle(livery: Livery) -> str:
    fur = "M12 110Q32 112 47 120C44 138 36 154 36 175H17C17 150 18 130 12 110Z"
    side = _barred_sleeve(livery.deep, GOLD) + _ermine(fur, [(36, 126), (29, 142), (26, 160)])
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + patch("M-18 120H18V175H-18Z", livery.accent)
        + line("M-15 146l15 10 15 -10M-15 155l15 10 15 -10", GOLD, 2.6)
        + paired(side + patch(dots([(49, 141), (47, 152), (46, 163)], 2.4), GOLD))
    )


def ermine_cape(livery: Livery) -> str:
    cape = symmetric("M0 116L13 110C30 115 52 117 68 128C56 146 26 152 0 152")
    tails = [(x, 139 - abs(x) / 5) for x in (-52, -38, 38, 52)]
    links = [(x, 145 - x * x / 42) for x in (-32, -27, -20, -11, 11, 20, 27, 32)]
    panel = line("M14 152v22M44 146v28", GOLD, 3) + patch(lozenges([(29, 160)], 6, 7), GOLD)
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + patch("M-14 140H14V175H-14Z", livery.accent)
        + paired(_spotted_sleeve(livery.deep, GOLD) + panel)
        + _ermine(cape, tails)
        + shape(dots(links, 4), GOLD)
        + _brooch(147, livery.main)
    )


def sashed_robe(livery: Livery) -> str:
    studs = [(-29 + 13 * step, 127 + 9.4 * step) for step in range(5)]
    collar = symmetric("M0 120L16 108L36 117Q24 136 0 136")
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + patch(
            dots([(-44, 146), (-32, 154), (-44, 162), (-20, 163), (30, 141), (43, 133)], 3), GOLD
        )
        + paired(_barred_sleeve(livery.deep, GOLD))
        + shape(collar, GOLD)
        + shape("M-50 121.5Q-42 118 -30 116L50 175H22Z", livery.accent)
        + patch(lozenges(studs, 4.4, 4.4), LINEN)
    )


def brocade_robe(livery: Livery) -> str:
    stole = shape("M16 111L40 118C38 138 37 156 38 175H20C19 152 20 130 16 111Z", GOLD)
    stole += patch(lozenges([(29, 128), (28.5, 144), (28.5, 160)], 5, 7), livery.deep)
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + patch("M-20 118H20V175H-20Z", livery.accent)
        + line("M-17 143h34M-17 152h34M-17 161h34", LINEN, 1.8)
        + paired(
            _slashed_sleeve(livery.deep, livery.accent)
            + stole
            + line("M46 127q2 22 1 44", LINEN, 1.6)
        )
    )


def laced_gown(livery: Livery) -> str:
    return (
        shape(symmetric(_LOW_NECK), livery.main)
        + shape(symmetric("M0 144L22 140L13 175L0 175"), livery.deep)
        + line("M-14 149L12 156L-10 163L9 170M14 149L-12 156L10 163L-9 170", GOLD, 1.4)
        + paired(
            _slashed_sleeve(livery.deep, LINEN)
            + patch(dots([(28, 157), (42, 152), (36, 165), (48, 163)], 2.4), GOLD)
        )
        + _neckline(GOLD, LINEN)
        + placed(_brooch(0, livery.main), 0, 128, 0.7)
    )


def panelled_gown(livery: Livery) -> str:
    side = _spotted_sleeve(livery.deep, LINEN) + line("M43 134Q40 156 32 174", GOLD, 2.4)
    return (
        shape(symmetric(_LOW_NECK), livery.main)
        + shape(symmetric("M0 144L26 136L16 175L0 175"), livery.accent)
        + patch(lozenges([(-11, 156), (11, 156)], 3.6, 5.5), GOLD)
        + paired(side)
        + _neckline(GOLD, livery.accent)
        + _brooch(145, livery.deep)
    )


def ruffed_gown(livery: Livery) -> str:
    pleat = shape("M0 0L-6 30Q0 37 6 30Z", LINEN)
    ruff = "".join(
        placed(pleat, 0, 0, 1.08, turn) for turn in (-88, 88, -66, 66, -44, 44, -22, 22, 0)
    )
    pearls = [(x, 152 - x * x / 62) for x in (-39, -34, -28, -21, -13, 13, 21, 28, 34, 39)]
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + shape(symmetric("M0 120L24 120L14 175L0 175"), livery.deep)
        + paired(
            _barred_sleeve(GOLD, livery.deep) + patch(lozenges([(30, 160), (45, 153)], 4, 6), GOLD)
        )
        + patch(dots(pearls, 2.8), LINEN)
        + _brooch(150, livery.accent)
        + f'<g transform="translate(0 104) scale(1.15 .72)" stroke-width="1.1">{ruff}</g>'
    )


def leafy_gown(livery: Livery) -> str:
    leaves = "".join(f"M46 {y}q-8 -2 -6 -10q8 2 6 10q0 -8 7 -10q2 8 -7 10" for y in (143, 155, 167))
    return (
        shape(symmetric(_LOW_NECK), livery.main)
        + shape(symmetric("M0 144L22 140L20 175L0 175"), livery.accent)
        + line("M-16 151q8 8 16 0q8 8 16 0M-16 160q8 8 16 0q8 8 16 0", GOLD, 1.8)
        + paired(_spotted_sleeve(livery.deep, GOLD) + patch(leaves, GOLD))
        + _neckline(LINEN, GOLD)
        + placed(_brooch(0, livery.accent), 0, 128, 0.7)
    )


def striped_doublet(livery: Livery) -> str:
    stripes = patch("M13 122l8 0 -2 53h-7ZM31 120l9 2 -4 53h-8Z", livery.deep)
    piping = line("M26 124l-2.5 50M46 126l-4 48", GOLD, 1.5)
    collar = shape("M0 120L13 108L29 117Q24 130 13 135Z", LINEN)
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + paired(stripes + piping + _slashed_sleeve(livery.accent, GOLD) + collar)
        + shape(dots([(0, 133), (0, 143), (0, 153)], 3), GOLD)
    )


def herald_tabard(livery: Livery) -> str:
    harlequin = [(x, y) for x in (-40, -20, 0, 20, 40) for y in (138, 160)]
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + patch(lozenges(harlequin, 10, 11), GOLD)
        + patch(dots(harlequin, 2.6), livery.deep)
        + paired(_barred_sleeve(livery.deep, LINEN))
        + shape(symmetric("M0 114L14 108L27 116Q18 130 0 130"), livery.accent)
        + patch(dots([(-17, 117), (-9, 121), (0, 122.5), (9, 121), (17, 117)], 1.8), LINEN)
    )


def hooded_jerkin(livery: Livery) -> str:
    hood = symmetric("M0 116L14 107Q34 112 54 122L48 136L37 131L31 145L19 138L11 151L0 142")
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + paired(_barred_sleeve(livery.deep, GOLD))
        + shape("M-44 130L-32 124L16 175H-2Z", DARK_GOLD)
        + patch(
            dots([(-42, 152), (-30, 162), (-46, 164), (28, 158), (43, 150), (43, 164)], 2.2), LINEN
        )
        + shape(hood, livery.accent)
        + paired(shape(dots([(48, 137), (31, 146), (11, 152)], 2.6), GOLD))
        + line("M-5 122l10 5 -10 5M5 122l-10 5 10 5", LINEN, 1.3)
    )


def armour(livery: Livery) -> str:
    plates = (
        shape("M52 140Q68 138 81 150L83 162Q68 152 54 156Z", DARK_STEEL)
        + shape("M42 118C62 116 78 130 81 150Q66 140 50 144Q48 128 42 118Z", STEEL)
        + line("M52 139Q65 135 76 142", DARK_GOLD, 2.2)
    )
    return (
        shape(symmetric(_HIGH_NECK), livery.main)
        + shape(symmetric("M0 152L50 134L52 146L0 165"), GOLD)
        + patch(dots([(-40, 144), (-22, 150.5), (22, 150.5), (40, 144)], 2.4), livery.accent)
        + paired(shape(_SLEEVE, livery.deep) + plates)
        + shape(symmetric("M0 114L16 112L33 118Q22 136 0 141"), DARK_STEEL)
        + shape(symmetric("M0 113L13 107L21 114Q14 127 0 129"), STEEL)
    )
