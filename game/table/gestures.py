"""Pointers on the cards: drags, taps and double clicks."""

import math
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.position import Position
from game.table import timings
from game.table.events import Pointer
from game.table.hand import Hand
from game.table.layout import STOCK
from game.table.spread import Spot
from game.table.targets import foundation_move, tap_move


class _Press(NamedTuple):
    down: Pointer
    spot: Spot | None
    position: Position
    opened_fan: bool
    is_drag: bool = False


class _Click(NamedTuple):
    """The first of what may become a pair."""

    up: Pointer
    spot: Spot | None
    position: Position
    in_fan: bool = False


def _distance(one: Pointer, other: Pointer) -> float:
    return math.hypot(one.x - other.x, one.y - other.y)


def has_travelled(down: Pointer, pointer: Pointer) -> bool:
    reach = timings.FINGER_DRAG_START if down.is_finger else timings.MOUSE_DRAG_START
    return _distance(down, pointer) >= reach


class CardGestures:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._stage = hand.stage
        self._board = hand.stage.board
        self._press: _Press | None = None
        self._first: _Click | None = None

    def down(self, pointer: Pointer) -> None:
        board = self._board
        spot = board.spread.spot_at(pointer.x, pointer.y)
        if pointer.is_secondary:
            self._first = None
            if spot and spot.card is not None:
                self._send(spot.card, foundation_move(board.position, spot.card))
            return
        was_fanned = board.fanned
        # A top card is easy to aim at. With a card selected, a press on a column means "here".
        opens = spot is not None and not spot.is_top and board.selected is None
        stays = spot is not None and spot.pile == was_fanned
        board.fan_out(spot.pile if spot and (opens or stays) else None, self._stage.now)
        self._press = _Press(pointer, spot, board.position, board.fanned not in (None, was_fanned))

    def move(self, pointer: Pointer) -> None:
        press = self._press
        if press is None or press.spot is None or press.spot.card is None:
            return
        if press.position is not self._board.position:
            self.cancel()
            return
        if not press.is_drag:
            if not has_travelled(press.down, pointer):
                return
            self._press, self._first = press._replace(is_drag=True), None
            self._stage.is_stale |= bool(self._board.fanned) or self._board.selected is not None
            self._board.pick_up(press.spot.card, self._stage.now)
        x, y = press.spot.box.moved(pointer.x - press.down.x, pointer.y - press.down.y)[:2]
        self._board.carry_to(x, y)

    def up(self, pointer: Pointer) -> None:
        self.move(pointer)
        press, carried = self._press, self._board.carried
        self.cancel()
        if press is None or not self._stage.screen.box.contains(pointer.x, pointer.y):
            return
        if carried:
            self._hand.play(carried.move)
        elif not press.is_drag and press.position is self._board.position:
            # A thumb that slides a little on the stock has still tapped it.
            stayed = press.spot and press.spot.box.contains(pointer.x, pointer.y)
            if stayed or not has_travelled(press.down, pointer):
                self._click(press, pointer)

    def cancel(self) -> None:
        self._press = None
        self._board.put_down(self._stage.now)

    def note_dialog_closed(self, up: Pointer) -> None:
        """The second half of a double click on its button must not move the card beneath."""
        self._first = _Click(up, None, self._board.position)

    def _click(self, press: _Press, up: Pointer) -> None:
        first, self._first = self._first, None
        spot = press.spot
        if spot and spot.pile == STOCK:
            self._hand.choose(spot)
        elif first and _is_pair(first, press):
            self._second_click(first, press, up)
        else:
            self._first = _Click(up, spot, press.position, self._board.fanned is not None)
            self._single_click(press)

    def _second_click(self, first: _Click, press: _Press, up: Pointer) -> None:
        """If the first click made a move, what lies here now is another card."""
        if first.spot is None:
            return
        if first.position is press.position and first.spot.card is not None:
            self._board.selected = None
            self._send(first.spot.card, foundation_move(press.position, first.spot.card))
        elif first.spot.card is None and first.position is not press.position:
            # After a flip, a quick player's double click on the new card begins here.
            self._first = _Click(up, press.spot, press.position)

    def _single_click(self, press: _Press) -> None:
        spot, board = press.spot, self._board
        if spot is None:
            self._hand.place_on(board.spread.column_at(press.down.x, press.down.y))
        elif press.opened_fan:
            return  # the strip was too thin to aim at: the fan is the answer
        elif spot.card is not None and board.selected is None and self._taps_move(press.down):
            self._send(spot.card, tap_move(board.position, spot.card))
        else:
            self._hand.choose(spot)
            board.fan_out(None, self._stage.now)  # it may hide the place for the card

    def _send(self, card: Card, move: Move | None) -> None:
        self._hand.play(move)
        if move is None:
            self._board.nudge(card, self._stage.now)

    def _taps_move(self, pointer: Pointer) -> bool:
        setting = self._stage.settings.tap_to_move
        return pointer.is_finger if setting == "auto" else setting == "on"


def _is_pair(first: _Click, second: _Press) -> bool:
    piles = {spot.pile for spot in (first.spot, second.spot) if spot}
    return (
        second.down.time - first.up.time <= timings.PAIR
        and _distance(first.up, second.down) <= timings.PAIR_REACH
        and (len(piles) <= 1 or first.in_fan)
    )
