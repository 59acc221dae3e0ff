"""The five tools under the thumb: the game's, or a playback's."""

from functools import partial
from typing import NamedTuple

from game.table.advice import ask
from game.table.dialogs.menu import menu_dialog
from game.table.dialogs.new_game import ask_for_new_game
from game.table.geometry import Box
from game.table.playback import Playback
from game.table.sheet import Run, Sheet
from game.table.stage import Stage
from game.table.themes import DISABLED_ON_FELT, ON_FELT, WELL_IN_FELT


class _Tool(NamedTuple):
    action: str
    run: Run | None
    look: str = ""  # names its icon and its words, where the action doesn't


def _game_tools(stage: Stage) -> list[_Tool]:
    session, game = stage.session, stage.session.game
    return [
        _Tool("undo", session.undo if game.can_undo else None),
        _Tool("redo", session.redo if game.can_redo else None),
        _Tool("hint", partial(ask, stage, "hint") if game.takes_moves else None),
        _Tool("new", partial(ask_for_new_game, stage)),
        _Tool("menu", partial(stage.open, menu_dialog)),
    ]


def _playback_tools(stage: Stage, playback: Playback) -> list[_Tool]:
    played, last = playback.played, len(playback.moves)

    def going_to(target: int) -> Run | None:
        return partial(playback.go_to, target) if target != played and 0 <= target <= last else None

    run = _Tool("play", None if playback.is_at_end else lambda: playback.run(stage.now))
    stop = _Tool("play", partial(playback.go_to, played), "pause")
    tools = [
        _Tool("first", going_to(0)),
        _Tool("back", going_to(played - 1)),
        run if playback.next_at is None else stop,
        _Tool("next", going_to(played + 1)),
        _Tool("last", going_to(last)),
    ]
    # Time runs left to right, or downward, for either hand.
    boxes = stage.board.layout.tools
    return tools if boxes[0] < boxes[-1] else tools[::-1]


def draw_toolbar(sheet: Sheet, stage: Stage) -> None:
    layout = stage.board.layout
    tools = _playback_tools(stage, stage.playback) if stage.playback else _game_tools(stage)
    sheet.panel(layout.dock, WELL_IN_FELT, 16)
    for (action, run, look), box in zip(tools, layout.tools, strict=True):
        ink, words = ON_FELT if run else DISABLED_ON_FELT, stage.text(f"tool.{look or action}")
        x, y = box.centre
        sheet.icon(look or action, (x, y - 8), ink)
        sheet.label(words, Box(box.x + 2, y + 8, box.w - 4, 14), ink, 11.5)
        sheet.control(action, box, words, run)
