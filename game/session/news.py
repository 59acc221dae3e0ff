"""What the session tells the table has happened."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.position import Position


class Dealt(NamedTuple):
    is_fresh: bool  # not so for a game that resumes


class Played(NamedTuple):
    before: Position
    moves: Sequence[Move]
    after: Position
    is_auto_finish: bool = False


class Stepped(NamedTuple):
    """An undo or a redo."""

    is_back: bool


class Ended(NamedTuple):
    """The game has its result."""


class Notice(NamedTuple):
    key: str
    name: str = ""  # fills the text's {name}


News = Dealt | Played | Stepped | Ended | Notice
