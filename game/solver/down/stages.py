"""The states of the fast search. From one to the next, a card moves for the first time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.position import Position
from game.solver.down.arranging import arrangements
from game.solver.down.orders import Noise, Order
from game.solver.layouts import Layout, Layouts
from game.solver.masks import (
    ALL,
    BIT,
    KINGS,
    LOWER,
    behind,
    bits_of,
    mask_of,
    safe_cards,
    with_twins,
)
from game.solver.talon import phase, trips


class Stage(NamedTuple):
    key: int
    layout: Layout
    talon: bytes
    in_talon: int
    drawn: int
    recycles: int
    freed: Sequence[int]  # the cards that moved to get here, in order


class Stages:
    """Takes talon cards one at a time, as clicks reach them."""

    def __init__(self, position: Position, layouts: Layouts, most_recycles: int | None) -> None:
        self._layouts = layouts
        self._draw = position.rules.draw
        self._most_recycles = most_recycles
        talon, drawn = bytes(position.waste + position.stock), len(position.waste)
        self.first = Stage(-1, layouts.first, talon, mask_of(talon), drawn, position.recycles, ())

    def is_won(self, stage: Stage) -> bool:
        return not stage.layout.locked and not stage.talon

    def following(
        self, stage: Stage, order: Order, noise: Noise, lost: set[int]
    ) -> Iterator[Stage]:
        _, layout, talon, in_talon, drawn, recycles, _ = stage
        out = ALL ^ layout.locked ^ in_talon
        held_back = behind(layout.locked | in_talon)
        for _, card, index, turns in self._options(stage, held_back, order, noise):
            if index < 0:
                after = self._layouts.after(layout, card)
                if after.is_hopeful is False:
                    continue
                key = self._key(after, in_talon, len(talon), drawn, recycles)
            else:
                key = self._key(layout, in_talon ^ card, len(talon) - 1, index, recycles + turns)
            if key in lost:
                continue
            for _ in arrangements(layout, card, held_back, out, out):
                if index < 0:
                    yield Stage(key, after, talon, in_talon, drawn, recycles, (card,))
                else:
                    rest = talon[:index] + talon[index + 1 :]
                    yield Stage(
                        key, layout, rest, in_talon ^ card, index, recycles + turns, (card,)
                    )
                break

    def _key(self, layout: Layout, in_talon: int, size: int, drawn: int, recycles: int) -> int:
        if self._most_recycles is None:
            return (layout.key << 52 | in_talon) << 5 | phase(size, drawn, self._draw)
        return ((self._most_recycles - recycles) << 20 | layout.key) << 57 | in_talon << 5 | drawn

    def _options(
        self, stage: Stage, held_back: int, order: Order, noise: Noise
    ) -> list[tuple[int, int, int, int]]:
        """Sorted: each card's place in the order, its bit, its talon index and recycles needed."""
        _, layout, talon, in_talon, drawn, recycles, _ = stage
        safe = safe_cards(layout.locked | in_talon)
        if forced := safe & layout.tops:
            return [(0, forced & -forced, -1, 0)]
        most = self._most_recycles
        out = ALL ^ layout.locked ^ in_talon
        has_place = with_twins(out | layout.tops) >> 4 | KINGS
        wanted = with_twins(layout.tops) << 4
        kings = (out | layout.tops) & KINGS
        options = []
        for index, (clicks, turns) in trips(len(talon), drawn, self._draw).items():
            card = BIT[talon[index]]
            if not LOWER[card] & held_back:
                turn = order.talon_up
            elif card & has_place:
                turn = order.talon_under_pile if card & wanted else order.talon_across
            else:
                continue
            if most is not None and recycles + turns > most:
                break
            kings |= card & KINGS
            turn += clicks * order.per_click + turns * order.per_recycle
            options.append((turn + noise[card], card, index, turns))
        for card, under in layout.under.items():
            if not LOWER[card] & held_back:
                turn = order.pile_up
            elif card & has_place and under:
                turn = order.pile_across + under * order.per_card_under
            elif card & has_place and kings.bit_count() > layout.room:
                # Emptying a column can wait until a king has nowhere else to go.
                turn = order.last_of_pile
            else:
                continue
            options.append((turn + noise[card], card, -1, 0))
        options.sort()
        return options


class StagesOnDemand(Stages):
    """For draw 1, where a talon card is always in reach and so waits until another needs it."""

    def is_won(self, stage: Stage) -> bool:
        return not stage.layout.locked

    def following(
        self, stage: Stage, order: Order, noise: Noise, lost: set[int]
    ) -> Iterator[Stage]:
        layout, in_talon = stage.layout, stage.in_talon
        spare = ALL ^ layout.locked
        safe = safe_cards(layout.locked) & layout.tops
        tops = sorted(
            layout.under, key=lambda top: noise[top] + layout.under[top] * order.per_card_under
        )
        for top in [safe & -safe] if safe else tops:
            after = self._layouts.after(layout, top)
            for needed in arrangements(layout, top, layout.held_back, spare ^ in_talon, spare):
                key = after.key << 52 | in_talon & ~needed
                if after.is_hopeful is False:
                    break
                if key not in lost:
                    freed = [*bits_of(in_talon & needed)][::-1]
                    yield Stage(key, after, b"", in_talon & ~needed, 0, 0, (*freed, top))
