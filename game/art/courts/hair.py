"""Hair that falls behind the face, fringes that lie over it, and beards."""

from game.art.courts.palette import DARK_GOLD, GOLD, LINEN, PALE_LIPS, Tone
from game.art.svg import dots, line, oval, paired, patch, placed, shape, symmetric


def _locks(outline: str, strands: str, tone: Tone) -> str:
    return shape(outline, tone.base) + line(strands, tone.detail, 1.2)


def _even_locks(half_outline: str, strands: str, tone: Tone) -> str:
    return shape(symmetric(half_outline), tone.base) + paired(line(strands, tone.detail, 1.2))


def mane(tone: Tone) -> str:
    half = "M0 48L26 48C35 60 32 72 37 82C44 94 36 98 42 108C46 120 30 124 18 116L14 100L0 100"
    return _even_locks(
        half, "M27 62C29 80 35 88 33 98S40 114 33 116M26 84C30 96 26 104 30 112", tone
    )


def scrolled(tone: Tone) -> str:
    half = "M0 48L26 48C34 60 31 78 34 90C46 88 47 110 32 110C24 110 16 106 12 98L0 98"
    return _even_locks(
        half, "M27 60C29 74 26 88 28 98C30 108 41 105 38 97C36 94 32 97 34 100", tone
    )


def bob(tone: Tone) -> str:
    half = "M0 48L26 48C35 60 38 78 37 92C36 105 24 107 12 101L0 98"
    return _even_locks(half, "M28 62C33 76 34 92 28 100M26 78Q29 92 22 99", tone)


def curls(tone: Tone) -> str:
    half = (
        "M0 48L26 48C38 50 39 62 35 66C43 70 42 81 36 84C42 92 35 101 28 99"
        "C26 107 14 105 12 98L0 98"
    )
    return _even_locks(half, "M28 58q6 1 3 7M30 72q7 2 2 8M28 87q7 2 1 7", tone)


def flowing(tone: Tone) -> str:
    tress = _locks(
        "M0 42C22 40 34 52 34 70C34 84 44 90 42 104C40 116 49 122 44 134C41 142 32 143 27 149"
        "C22 138 27 132 22 122C18 114 12 110 11 98L0 90Z",
        "M29 68C28 86 39 92 36 106S44 126 36 136M26 88C32 100 27 108 32 120S32 132 30 138"
        "M19 102Q22 112 26 118",
        tone,
    )
    return paired(tress)


def braids(tone: Tone) -> str:
    link = shape("M-7 -6Q0 -11 7 -6Q9 3 0 9Q-9 3 -7 -6Z", tone.base)
    link += line("M-4 -2Q-2 3 3 4", tone.detail, 1.2)
    tuft = _locks("M30 146Q21 156 32 167Q32 160 38 156Q39 150 34 146Z", "M31 153v6", tone)
    plait = "".join(placed(link, 32 - step, 139 - 11 * step) for step in range(5))
    cap = _even_locks("M0 42C24 40 35 56 34 76C34 88 30 94 22 96L0 96", "M28 64q3 14 -2 24", tone)
    return paired(tuft + plait + shape(oval(32, 148, 5.5, 2.8), GOLD)) + cap


def netted_coils(tone: Tone) -> str:
    net = "M22 66l19 15M20 77l16 14M29 61l11 9M39 67L21 83M41 78L28 91M32 61L21 71"
    coil = shape(oval(30, 76, 12, 16), tone.base) + line(net, GOLD, 1.2)
    coil += line("M24 92v6", DARK_GOLD, 1.5) + shape(oval(24, 100, 2.6, 3.4), LINEN)
    return shape(oval(0, 66, 30, 25), tone.base) + paired(coil)


def veil(tone: Tone) -> str:
    cloth = symmetric("M0 42C24 40 36 50 38 70C40 94 44 112 53 128Q42 137 28 130L14 104L0 100")
    hem = line("M34 64C36 92 39 110 47 126", DARK_GOLD, 2.4)
    return (
        shape(cloth, LINEN)
        + paired(hem)
        + _even_locks(
            "M0 44C22 44 31 56 31 76C31 96 35 108 29 120C20 120 12 112 11 100L0 100",
            "M27 80C26 96 30 106 26 114",
            tone,
        )
    )


def parted_fringe(tone: Tone) -> str:
    """For a head seen three-quarters on."""
    outline = "M-5 54Q-9 65 -21 67L-24 78Q-30 60 -24 48H24Q31 62 24 86Q22 74 19 67Q4 65 -5 54Z"
    return _locks(outline, "M-11 57Q-15 62 -22 63M7 57Q14 62 23 64", tone)


def even_fringe(tone: Tone) -> str:
    half = "M0 48L24 48Q31 62 24 86Q23 75 20 67Q6 65 0 54"
    return _even_locks(half, "M8 56Q14 62 23 63", tone)


def swept_fringe(tone: Tone) -> str:
    outline = "M-25 52H26Q29 70 23 86Q18 76 18 62Q10 66 2 61L3 65Q-8 66 -14 60Q-18 66 -25 66Z"
    return _locks(outline, "M22 60Q24 68 23 76", tone)


def swept_back(tone: Tone) -> str:
    """For a profile: it covers the back of the head, so it is drawn over the face."""
    return _locks(
        "M-4 50H26C35 62 32 80 36 92C48 92 47 113 32 113C16 113 9 102 9 88C2 82 6 66 -4 60Z",
        "M10 62C14 76 13 96 22 106M18 62C21 76 20 88 25 98C29 110 42 107 39 99C37 96 33 99 35 102"
        "M26 62Q28 78 30 90",
        tone,
    )


def moustache(tone: Tone, x: float = 0, scale: float = 1) -> str:
    half = "M0 -2C6 -5 10 1 15 0Q19 -1 20 -5C22 6 8 8 0 2"
    return placed(shape(symmetric(half), tone.base), x, 92.5, scale)


def _lower_lip(x: float) -> str:
    return shape(f"M{x - 5.5} 96.5q5.5 2 11 0q-1 5 -5.5 5t-5.5 -5Z", PALE_LIPS)


def long_beard(tone: Tone) -> str:
    half = "M0 93Q14 94 19 86L24 76C29 94 27 106 22 117C18 130 8 134 0 150"
    strands = "M22 98C22 112 14 120 11 129M14 106Q13 116 7 124M5 107Q6 120 1 137"
    drooping = symmetric("M0 90C8 87 16 93 19 108C12 104 7 97 0 95")
    return _even_locks(half, strands, tone) + _lower_lip(0) + shape(drooping, tone.base)


def forked_beard(tone: Tone) -> str:
    half = "M0 93Q14 94 19 86L24 76C28 94 26 108 20 118Q15 126 15 135Q3 130 0 119"
    strands = "M21 100Q19 112 13 119M12 105Q8 116 10 125M4 106v7"
    return _even_locks(half, strands, tone) + _lower_lip(0) + moustache(tone, 0, 0.9)


def curly_beard(tone: Tone) -> str:
    outline = (
        "M-23 84Q-18 94 -6 93Q10 96 17 86L23 72C28 82 28 92 25 97C27 106 20 111 15 112"
        "C13 120 4 122 0 120C-5 126 -14 124 -16 118C-24 117 -27 108 -24 103Q-28 94 -23 84Z"
    )
    whorls = "M20 94q2 6 -4 7M12 103q2 6 -4 7M2 108q1 6 -5 6M-12 108q-2 5 2 8M-20 101q-1 6 3 7"
    return _locks(outline, whorls, tone) + _lower_lip(-5.5) + moustache(tone, -5.5, 0.95)


def jutting_beard(tone: Tone) -> str:
    """For a profile."""
    beard = _locks(
        "M-23 101Q-12 103 -8 97Q2 94 5 78L12 80C17 104 4 120 -12 124"
        "Q-24 128 -34 125Q-24 116 -23 101Z",
        "M7 96C2 112 -10 119 -24 122M-3 103Q-8 113 -19 116",
        tone,
    )
    return beard + shape("M-24 91C-16 88 -12 96 -3 92C-5 103 -18 99 -26 96Z", tone.base)


def goatee(tone: Tone) -> str:
    return shape("M-11 103Q-6 105 0 103Q0 112 -8 118Q-12 111 -11 103Z", tone.base)


def freckles() -> str:
    return paired(patch(dots([(11, 85), (15, 84), (17, 87.5), (13, 88)], 0.55), "#b9582a"))
