"""The blank card that every face and back is printed on."""

from game.art.svg import box, document, placed

WIDTH, HEIGHT = 250, 350
CORNER_RADIUS = 18
PAPER = "#fffdf7"
_EDGE = "#b9b2a2"

BLANK = (
    f'<path d="{box(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, CORNER_RADIUS - 0.75)}" '
    f'fill="{PAPER}" stroke="{_EDGE}" stroke-width="1.5"/>'
)


def card_document(printing: str) -> str:
    return document(WIDTH, HEIGHT, BLANK + printing)


def both_ways_up(body: str) -> str:
    """The drawing, and the same again turned half way round the middle of the card."""
    return body + placed(body, WIDTH, HEIGHT, turn=180)
