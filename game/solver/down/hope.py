"""A coarse test that rules out most lost deals at once, and dead ends in the others."""

from game.solver.answers import Budget, Work
from game.solver.down.arranging import arrangements
from game.solver.layouts import Layout, Layouts
from game.solver.masks import ALL, safe_cards

_STATES_PER_SLICE = 8


def assess(layouts: Layouts, layout: Layout, talon: int, budget: Budget) -> Work[bool]:
    """Sets `is_hopeful`: whether the piles could be cleared if the talon never ran out.

    That is, if each of its cards were at hand at all times, and went back when no longer needed.
    """
    if layout.is_hopeful is not None:
        return layout.is_hopeful
    budget.states += 1
    if budget.states % _STATES_PER_SLICE == 0:
        yield
    spare = ALL ^ layout.locked
    safe = safe_cards(layout.locked) & layout.tops
    for top in [safe & -safe] if safe else layout.under:
        for _ in arrangements(layout, top, layout.held_back, spare & ~talon, spare):
            if (yield from assess(layouts, layouts.after(layout, top), talon, budget)):
                layout.is_hopeful = True
                return True
            break
    layout.is_hopeful = False
    return False
