"""The cards as they stand on the table: at rest, in flight, selected or in the hand."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.moves import Move
from game.rules.position import Position
from game.table.geometry import Box
from game.table.layout import STOCK, Layout
from game.table.motion import Motion
from game.table.spread import Place, Spread
from game.table.targets import DropZones, drop_move, drop_zones

_NUDGE = 0.14  # in card widths


class Carried(NamedTuple):
    cards: Cards
    box: Box  # of the leading card
    step: float
    move: Move | None  # what a drop here would play

    def places(self) -> dict[Card, Place]:
        x, y = self.box[:2]
        return {card: Place(x, y + self.step * n, True) for n, card in enumerate(self.cards)}


class Pointed(NamedTuple):
    """A move that the adviser points out."""

    move: Move
    is_mistake: bool


class Board:
    def __init__(self, position: Position, layout: Layout) -> None:
        self.position = position
        self.layout = layout
        self.floor = layout.field.bottom
        self.animates = True
        self.selected: Card | None = None
        self.pointed: Pointed | None = None
        self.fanned: str | None = None
        self.carried: Carried | None = None
        self._zones: DropZones = []  # worked out once, since a drag has many frames
        self.spread = Spread(position, layout, self.floor)
        self.motion = Motion()
        self.motion.jump(self.spread.places)

    def rearrange(self, layout: Layout) -> None:
        self.layout, self.floor = layout, layout.field.bottom
        self.carried = self.fanned = None
        self.spread = Spread(self.position, layout, self.floor)
        self.motion.jump(self.spread.places)

    def keep_above(self, floor: float, now: float) -> None:
        if floor != self.floor:
            self.floor = floor
            self._respread(now)

    def show(
        self, position: Position, now: float, delays: Mapping[Card, float] | None = None
    ) -> None:
        self.put_down(now)
        self.position = position
        self.selected = self.pointed = self.fanned = None
        self._respread(now, delays)

    def gather(self) -> None:
        """Piles every card on the stock, for the next `show` to deal from."""
        slot = self.layout.slots[STOCK]
        self.motion.jump(dict.fromkeys(self.spread.places, Place(slot.x, slot.y, False)))

    def fan_out(self, pile: str | None, now: float) -> None:
        """Opens this column if it is crowded, and closes any other."""
        fanned = pile if pile in self.spread.crowded else None
        if fanned != self.fanned:
            self.fanned = fanned
            self._respread(now)

    def pick_up(self, card: Card, now: float) -> None:
        self.fan_out(None, now)
        self.selected = None
        run = self.position.run_from(card)
        step = self.spread.places[run[1]].y - self.spread.places[card].y if run[1:] else 0
        self.carried = Carried(run, self.spread.box_of(card), step, None)
        self._zones = drop_zones(self.position, self.spread, self.layout, card)

    def carry_to(self, x: float, y: float) -> None:
        if self.carried:
            cards, box, step, _ = self.carried
            box = Box(x, y, box.w, box.h)
            self.carried = Carried(cards, box, step, drop_move(self._zones, box))

    def put_down(self, now: float) -> None:
        if self.carried and self.animates:
            self.motion.let_go(self.carried.places(), now)
        self.carried = None

    def nudge(self, card: Card, now: float) -> None:
        """Shows that a card has nowhere to go: it starts aside, and glides home."""
        if self.animates:
            aside = self.layout.card.w * _NUDGE
            homes = {one: self.spread.places[one] for one in self.position.run_from(card)}
            self.motion.let_go({one: at._replace(x=at.x + aside) for one, at in homes.items()}, now)

    def _respread(self, now: float, delays: Mapping[Card, float] | None = None) -> None:
        self.spread = Spread(self.position, self.layout, self.floor, self.fanned)
        if self.animates:
            self.motion.aim(self.spread.places, now, delays or {})
        else:
            self.motion.jump(self.spread.places)
