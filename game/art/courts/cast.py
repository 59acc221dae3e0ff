"""Who the twelve are: each figure's face, hair, hat, robe and attribute."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.courts import hair, heads, headwear, regalia, robes
from game.art.courts.palette import (
    AUBURN,
    BLOND,
    BROWN,
    CHESTNUT,
    FAIR,
    OLIVE,
    OUTLINE,
    RAVEN,
    WARM,
    WHITE_HAIR,
    Livery,
    Tone,
)
from game.art.suits import CLUBS, DIAMONDS, HEARTS, SPADES
from game.art.svg import ROUND_ENDS, flipped, placed, widened

JACK, QUEEN, KING = 11, 12, 13

Garment = Callable[[Livery], str]


class _Sitter(NamedTuple):
    skin: Tone
    head: Callable[[Tone], str]
    hat: Garment
    robe: Garment
    attribute: Garment
    looks_right: bool = False


def _forked_elder(skin: Tone) -> str:
    return hair.curls(RAVEN) + heads.front(skin, heads.WISE) + hair.forked_beard(RAVEN)


def _braided_lady(skin: Tone) -> str:
    face = heads.three_quarter(skin, heads.MERRY)
    return hair.braids(CHESTNUT) + face + hair.parted_fringe(CHESTNUT)


def _archer(skin: Tone) -> str:
    whiskers = hair.goatee(CHESTNUT) + hair.moustache(CHESTNUT, -5.5, 0.6)
    return hair.scrolled(CHESTNUT) + heads.three_quarter(skin, heads.ROGUISH) + whiskers


def _warlord(skin: Tone) -> str:
    return (
        heads.profile(skin, heads.FIERCE) + hair.jutting_beard(CHESTNUT) + hair.swept_back(CHESTNUT)
    )


def _coiffed_lady(skin: Tone) -> str:
    face = heads.three_quarter(skin, heads.SERENE)
    return hair.netted_coils(RAVEN) + face + hair.parted_fringe(RAVEN)


def _herald(skin: Tone) -> str:
    face = heads.front(skin, heads.EAGER) + hair.freckles()
    return hair.curls(AUBURN) + face


def _jovial_elder(skin: Tone) -> str:
    return (
        hair.scrolled(AUBURN) + heads.three_quarter(skin, heads.JOVIAL) + hair.curly_beard(AUBURN)
    )


def _golden_lady(skin: Tone) -> str:
    return hair.flowing(BLOND) + heads.front(skin, heads.GENTLE) + hair.even_fringe(BLOND)


def _minstrel(skin: Tone) -> str:
    return hair.bob(BLOND) + heads.three_quarter(skin, heads.DREAMY) + hair.swept_fringe(BLOND)


def _white_elder(skin: Tone) -> str:
    return hair.mane(WHITE_HAIR) + heads.front(skin, heads.STERN) + hair.long_beard(WHITE_HAIR)


def _veiled_lady(skin: Tone) -> str:
    return hair.veil(RAVEN) + heads.three_quarter(skin, heads.PROUD) + hair.parted_fringe(RAVEN)


def _guard(skin: Tone) -> str:
    return heads.profile(skin, heads.RESOLUTE) + hair.swept_back(RAVEN)


_CAST = {
    (CLUBS, JACK): _Sitter(WARM, _archer, headwear.hunting_cap, robes.hooded_jerkin, regalia.arrow),
    (CLUBS, QUEEN): _Sitter(
        WARM,
        _braided_lady,
        headwear.trefoil_diadem,
        robes.leafy_gown,
        regalia.lily,
        looks_right=True,
    ),
    (CLUBS, KING): _Sitter(
        BROWN, _forked_elder, headwear.turreted_crown, robes.brocade_robe, regalia.orb
    ),
    (DIAMONDS, JACK): _Sitter(
        FAIR, _herald, headwear.chaperon, robes.herald_tabard, regalia.pennant, looks_right=True
    ),
    (DIAMONDS, QUEEN): _Sitter(
        BROWN, _coiffed_lady, headwear.rayed_diadem, robes.ruffed_gown, regalia.fan
    ),
    (DIAMONDS, KING): _Sitter(
        OLIVE, _warlord, headwear.fleury_crown, robes.sashed_robe, regalia.battle_axe
    ),
    (HEARTS, JACK): _Sitter(FAIR, _minstrel, headwear.beret, robes.striped_doublet, regalia.lute),
    (HEARTS, QUEEN): _Sitter(
        FAIR, _golden_lady, headwear.pearl_diadem, robes.laced_gown, regalia.rose
    ),
    (HEARTS, KING): _Sitter(
        WARM, _jovial_elder, headwear.arched_crown, robes.ermine_cape, regalia.sceptre
    ),
    (SPADES, JACK): _Sitter(
        OLIVE, _guard, headwear.plumed_helmet, robes.armour, regalia.spear, looks_right=True
    ),
    (SPADES, QUEEN): _Sitter(
        FAIR, _veiled_lady, headwear.pointed_diadem, robes.panelled_gown, regalia.star_wand
    ),
    (SPADES, KING): _Sitter(
        WARM, _white_elder, headwear.spiked_crown, robes.ermine_mantle, regalia.sword
    ),
}


def figure(rank: int, suit: int, livery: Livery, breadth: float) -> str:
    """One court from the waist up. `breadth` stretches the robe alone, to fill a wide frame."""
    sitter = _CAST[suit, rank]
    head = sitter.head(sitter.skin) + sitter.hat(livery)
    held = sitter.attribute(livery) + regalia.hand(sitter.skin, livery)
    torso = heads.neck(sitter.skin) + sitter.robe(livery)
    body = (
        widened(torso, breadth * (0.96 if rank == QUEEN else 1))
        + (flipped(head) if sitter.looks_right else head)
        + placed(held, 57 * breadth, 0)
    )
    return f'<g stroke="{OUTLINE}" stroke-width="1.2" {ROUND_ENDS}>{body}</g>'
