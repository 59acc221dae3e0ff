"""Selecting a card and placing it, the same by click, by key and by screen reader."""

from functools import partial

from game.rules.cards import card_name
from game.rules.moves import Move
from game.table import speech
from game.table.sheet import Element
from game.table.spread import Spot
from game.table.stage import Stage
from game.table.targets import foundation_move, placing_move, turning_move


class Hand:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._board = stage.board

    def play(self, move: Move | None) -> None:
        """None stands for a gesture that the rules refuse."""
        if move is not None:
            self.stage.session.play(move)
        else:
            self.stage.sound("refuse")

    def choose(self, spot: Spot) -> None:
        board = self._board
        selected = board.selected
        placing = None if selected is None else placing_move(board.position, selected, spot.pile)
        if move := placing or turning_move(board.position, spot.pile):
            self.play(move)
        elif spot.card is None:
            self.place_on(spot.pile)
        elif spot.card == selected:
            self.deselect()
        else:
            board.selected = spot.card
            refused = "" if selected is None else speech.refusal(self.stage.text, selected)
            chosen = speech.selection(self.stage.text, board.position, spot.card)
            self.stage.announce(f"{refused} {chosen}".strip())

    def place_on(self, pile: str | None) -> None:
        selected, self._board.selected = self._board.selected, None
        if selected is not None and pile is not None:
            move = placing_move(self._board.position, selected, pile)
            self.play(move)
            if move is None:
                self.stage.announce(speech.refusal(self.stage.text, selected))

    def deselect(self) -> None:
        if self._board.selected is not None:
            self._board.selected = None
            self.stage.announce(self.stage.text("say.deselected"))

    def activate(self, spot: Spot) -> None:
        """As a click, except that choosing a card twice stands for the double click."""
        card, move = spot.card, None
        if card is not None and card == self._board.selected:
            move = foundation_move(self._board.position, card)
        if move:
            self.play(move)
        else:
            self.choose(spot)

    def elements(self, can_play: bool) -> list[Element]:
        return [self._element(spot, can_play) for spot in self._board.spread.spots]

    def _element(self, spot: Spot, can_play: bool) -> Element:
        # A pile and its top card share one box, so they are one element.
        data = {"pile": spot.pile} if spot.is_top else {}
        if spot.card is not None:
            data["card"] = card_name(spot.card)
        return Element(
            identity=element_of(spot),
            box=spot.box,
            role="button",
            label=speech.spot_name(self.stage.text, self._board.position, spot),
            run=partial(self.activate, spot) if can_play else None,
            data=data,
            checked=None if spot.card is None else spot.card == self._board.selected,
            in_tab_order=spot.is_top,
        )


def element_of(spot: Spot) -> str:
    return f"pile:{spot.pile}" if spot.is_top else f"card:{spot.card}"
