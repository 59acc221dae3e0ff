"""How to play, under the rules in play, and the keyboard's shortcuts."""

from functools import partial

from game.rules.cards import parse_card
from game.rules.scoring import (
    FLIP_POINTS,
    FREE_RECYCLES,
    MOST_PER_CARD,
    POINTS_PER_RANK,
    POINTS_PER_SECOND,
    RECYCLE_COST,
)
from game.table.dialogs.rows import Button, buttons, figures, heading, words
from game.table.geometry import Box
from game.table.pictures import CardPicture
from game.table.sheet import Sheet
from game.table.stage import Dialog, Row, Stage
from game.table.themes import Theme
from game.text import clock_text

_CARD_WIDTH, _CARD_HEIGHT = 45, 63
_SHORTCUTS = (
    "arrows", "choose", "column", "waste", "draw", "foundation", "finish",
    "undo", "redo", "hint", "new", "pause", "menu", "escape",
)  # fmt: skip


def help_dialog(stage: Stage) -> Dialog:
    text, rules = stage.text, stage.session.game.rules
    runs = ["TS 9H 8C", "7D 8S 9D"] if rules.build == "both" else ["TS 9H 8C"]
    points = [
        (text("help.low_cards"), text("help.times_rank", points=POINTS_PER_RANK)),
        (text("help.high_cards"), text.number(MOST_PER_CARD)),
        (text("help.flip"), text.number(FLIP_POINTS)),
        (text("help.recycle", free=FREE_RECYCLES), text.number(-RECYCLE_COST)),
    ]
    clock = text("help.no_clock")
    if rules.time_limit is not None:
        points.append((text("help.second"), text.number(POINTS_PER_SECOND)))
        clock = text("help.clock", time=clock_text(rules.time_limit))
    rows = [
        words(text("help.goal")),
        _illustration(stage, ["AH 2H 3H", "AS 2S"], (24, 0)),
        heading(text("help.columns")),
        words(text(f"help.build_{rules.build}")),
        _illustration(stage, [*runs, "KC QD"], (0, 19)),
        words(text("help.runs")),
        words(text("help.flips_auto" if stage.session.flips_automatically else "help.flips")),
        heading(text("help.stock")),
        words(text(f"help.draw_{rules.draw}")),
        heading(text("help.gestures")),
        words(text("help.tap")),
        heading(text("status.score")),
        figures(points),
        words(clock),
        words(text("help.assisted"), soft=True),
        buttons(
            Button("keys", text("keys.title"), partial(stage.open, shortcuts_dialog), "keyboard")
        ),
    ]
    return Dialog("help", text("menu.help"), rows)


def shortcuts_dialog(stage: Stage) -> Dialog:
    text = stage.text
    lines = [(text(f"keys.{name}"), text(f"keys.{name}.key")) for name in _SHORTCUTS]
    return Dialog("keys", text("keys.title"), [figures(lines, share=0.34)])


def _illustration(stage: Stage, piles: list[str], step: tuple[float, float]) -> Row:
    """Small piles on a patch of felt. The words beside it say the same."""
    style = stage.deck.style._replace(large_index=True)
    deck = stage.deck._replace(w=_CARD_WIDTH, h=_CARD_HEIGHT, style=style)

    def draw(sheet: Sheet, theme: Theme, at: Box) -> float:
        patch = at._replace(h=_CARD_HEIGHT + 2 * step[1] + 20)
        sheet.panel(patch, theme.felt, 12)
        for pile, place in zip(piles, patch.grown(-24, -10).side_by_side(len(piles)), strict=True):
            cards = [parse_card(name) for name in pile.split()]
            x = place.centre[0] - (_CARD_WIDTH + step[0] * (len(cards) - 1)) / 2
            for height, card in enumerate(cards):
                sheet.put(CardPicture(deck, card), x + step[0] * height, place.y + step[1] * height)
        return patch.h

    return draw
