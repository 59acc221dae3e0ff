"""A court figure set on a card: double-headed on a classic face, a bust on a large-index one."""

from game.art.courts.cast import figure
from game.art.courts.palette import DARK_GOLD, GOLD, LINEN, OUTLINE, Livery, livery_of
from game.art.paper import HEIGHT, WIDTH, both_ways_up
from game.art.svg import box, dots, line, lozenges, oval, patch, placed, radial, shape


def double_headed(rank: int, suit: int, four_colour: bool) -> str:
    livery = livery_of(suit, four_colour)
    niche = box(55, 9, WIDTH - 110, HEIGHT - 18, 70)
    return (
        patch(niche, livery.backdrop)
        + line(niche, DARK_GOLD, 1.4)
        + both_ways_up(placed(figure(rank, suit, livery), WIDTH / 2, -14, 1.08))
        + placed(_belt(livery) + _buckle(livery), WIDTH / 2, HEIGHT / 2)
    )


def bust(rank: int, suit: int, four_colour: bool) -> str:
    livery = livery_of(suit, four_colour)
    portrait = figure(rank, suit, livery) + placed(_belt(livery), 0, 174, 0.93)
    return patch(oval(132, 208, 92), livery.backdrop) + placed(portrait, WIDTH / 2, 86, 1.4)


def _belt(livery: Livery) -> str:
    """Hides the join between the two halves of a figure."""
    studs = [(side * x, 0) for side in (-1, 1) for x in (24, 44, 64, 84)]
    beads = [(side * x, 0) for side in (-1, 1) for x in (34, 54, 74)]
    return (
        _outlined(shape(box(-93, -6, 186, 12, 4), livery.deep))
        + patch(lozenges(studs, 5.5, 3.6), GOLD)
        + patch(dots(beads, 1.6), LINEN)
    )


def _buckle(livery: Livery) -> str:
    petals = radial(patch("M0 -10Q4 -6 0 -2Q-4 -6 0 -10Z", livery.deep), 8)
    return _outlined(shape(oval(0, 0, 13), GOLD)) + petals


def _outlined(body: str) -> str:
    return f'<g stroke="{OUTLINE}" stroke-width="1.4">{body}</g>'
