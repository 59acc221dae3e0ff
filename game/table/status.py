"""The status line: the rules in play, the score and the clock."""

import math
from functools import partial

from game.session.game import Game
from game.table.dialogs.new_game import presets_dialog
from game.table.dialogs.pause import pause_dialog
from game.table.geometry import Box
from game.table.sheet import SMALLEST_TEXT, Align, Sheet
from game.table.stage import Stage
from game.table.themes import GOLD, ON_FELT, SOFT_ON_FELT, WELL_IN_FELT
from game.text import clock_text

_HURRY_SECONDS = 30
_NARROW = 90


def shown_seconds(game: Game) -> int:
    limit = game.rules.time_limit
    used = game.clock.seconds
    return math.floor(used) if limit is None else max(math.ceil(limit - used), 0)


def draw_status(sheet: Sheet, stage: Stage) -> None:
    score = stage.playback.score if stage.playback else stage.session.game.score.total
    _draw_preset(sheet, stage)
    _draw_score(sheet, stage, score)
    _draw_clock(sheet, stage)


def _tags(stage: Stage) -> list[str]:
    game, text = stage.session.game, stage.text
    marks = {
        "tag.unsaved": not stage.session.store.is_saving,
        "tag.custom": game.custom,
        "tag.assisted": game.assisted,
        "tag.daily": stage.session.is_daily,
        "tag.winnable": stage.session.grade is not None,
    }
    tags = [text(key) for key, applies in marks.items() if applies]
    return [*tags, text("tag.draw", draw=game.rules.draw)]


def _draw_preset(sheet: Sheet, stage: Stage) -> None:
    box, text = stage.board.layout.preset, stage.text
    name, tags = text(f"preset.{stage.session.game.rules.preset}"), _tags(stage)
    label = text("status.preset", rules=", ".join([name, *tags]))
    sheet.control("preset", box, label, partial(stage.open, presets_dialog))
    sheet.panel(box, WELL_IN_FELT, 12)
    is_narrow = box.w < _NARROW
    inner = box.grown(-3 if is_narrow else -11, -5)
    while len(tags) > 1 and sheet.measure(" · ".join(tags), SMALLEST_TEXT + 1, False) > inner.w:
        tags.pop()
    if not is_narrow:
        sheet.icon("down", (inner.right - 5, inner.y + 10), SOFT_ON_FELT, 14)
    align: Align = "centre" if is_narrow else "left"
    sheet.label(
        name, inner._replace(h=19), ON_FELT, 14 if is_narrow else 15, bold=True, align=align
    )
    under = Box(inner.x, inner.y + 19, inner.w, 15)
    sheet.label(" · ".join(tags), under, SOFT_ON_FELT, 11.5, align=align)


def _draw_score(sheet: Sheet, stage: Stage, score: int) -> None:
    box, text = stage.board.layout.score, stage.text
    y, size = box.centre[1], min(box.h * 0.5, 21)
    caption, figure = Box(box.x, y - size * 0.52, box.w, 0), Box(box.x, y + size * 0.38, box.w, 0)
    sheet.label(text("status.score"), caption, SOFT_ON_FELT, max(size * 0.54, SMALLEST_TEXT))
    sheet.label(text.number(score), figure, ON_FELT, size, bold=True)
    sheet.describe(text("status.score_is", score=score), box)


def _draw_clock(sheet: Sheet, stage: Stage) -> None:
    box, game = stage.board.layout.clock, stage.session.game
    seconds, is_timed = shown_seconds(game), game.rules.time_limit is not None
    digits = clock_text(seconds)
    ink = GOLD if is_timed and seconds <= _HURRY_SECONDS else ON_FELT
    sheet.panel(box, WELL_IN_FELT, 12)
    size = min(19, (box.w - 30) / len(digits) * 1.75)
    # Equal cells, so that the figures don't shuffle sideways as they change.
    cells = [size * (0.32 if digit == ":" else 0.62) for digit in digits]
    x = box.centre[0] - (sum(cells) + 19) / 2
    icon = "pause" if game.is_under_way else "clock"
    sheet.icon(icon, (x + 7, box.centre[1]), SOFT_ON_FELT, 15)
    x += 19
    for digit, cell in zip(digits, cells, strict=True):
        sheet.label(digit, Box(x, box.y, cell, box.h).grown(size, 0), ink, size, bold=True)
        x += cell
    words = stage.text("status.time_left" if is_timed else "status.time_used", time=digits)
    # Apart from the button, whose name a screen reader would otherwise repeat every second.
    sheet.describe(words, box, "timer")
    pause = partial(stage.open, pause_dialog) if game.is_under_way else None
    sheet.control("pause", box, stage.text("tool.pause"), pause)
