"""Sends the one active pointer to a button, to a dialog or to the cards."""

from game.table.events import Pointer
from game.table.gestures import CardGestures, has_travelled
from game.table.hand import Hand
from game.table.surface import Surface


class Pointers:
    def __init__(self, hand: Hand) -> None:
        self._stage = hand.stage
        self._cards = CardGestures(hand)
        self._down: Pointer | None = None
        self._scroll_at_down = 0.0
        self._dialog_at_down: object = None
        self.pressed = ""

    def cancel(self) -> None:
        self._down, self.pressed = None, ""
        self._cards.cancel()

    def take(self, pointer: Pointer, surface: Surface) -> None:
        down = self._down
        if down and pointer.identity != down.identity:
            return  # a second finger
        if pointer.phase == "down":
            self._press(pointer, surface)
        elif down is None:
            return
        elif pointer.phase == "move":
            self._move(down, pointer, surface)
            return
        else:
            if pointer.phase == "up" and self._dialog_at_down is self._top_dialog():
                self._release(down, pointer, surface)
                if surface.dialog and not self._stage.dialogs:
                    self._cards.note_dialog_closed(pointer)
            self.cancel()
        self._stage.is_stale = True

    def _top_dialog(self) -> object:
        return self._stage.dialogs[-1] if self._stage.dialogs else None

    def _press(self, pointer: Pointer, surface: Surface) -> None:
        self.cancel()
        self._stage.shows_focus = False
        button = surface.button_at(pointer.x, pointer.y)
        if button is None and surface.takes_moves:
            self._cards.down(pointer)
        if not pointer.is_secondary:
            self._down, self.pressed = pointer, button.identity if button else ""
            self._dialog_at_down = self._top_dialog()
            self._scroll_at_down = surface.dialog.scroll if surface.dialog else 0

    def _move(self, down: Pointer, pointer: Pointer, surface: Surface) -> None:
        dialog = surface.dialog
        if dialog is None:
            self._cards.move(pointer)
            return
        is_pull = not self.pressed or has_travelled(down, pointer)
        if is_pull and dialog.scrolls and dialog.window.contains(down.x, down.y):
            self.pressed = ""
            dialog.scroll_to(self._scroll_at_down + down.y - pointer.y)

    def _release(self, down: Pointer, pointer: Pointer, surface: Surface) -> None:
        dialog = surface.dialog
        if self.pressed:
            button = surface.button_at(pointer.x, pointer.y)
            if button and button.identity == self.pressed:
                self._stage.focus = self.pressed
                surface.activate(self.pressed)
        elif dialog is None:
            self._cards.up(pointer)
        elif dialog.closes_outside and not any(
            dialog.box.contains(end.x, end.y) for end in (down, pointer)
        ):
            self._stage.dismiss()
