"""The solver's two questions: how to win from a position, and failing that, what to try."""

from game.rules.position import Position
from game.solver.answers import Answer, Budget, Work
from game.solver.best_first import BestFirst, NearestProgress, Weights
from game.solver.flips import due_flips
from game.solver.sketch import spelled_out


def solve(position: Position, budget: Budget) -> Work[Answer]:
    work = BestFirst(position, Weights()).search(budget)
    try:
        while not budget.is_spent:
            yield next(work)
    except StopIteration as end:
        if end.value is None:
            return Answer("unwinnable")
        moves, _ = yield from spelled_out(position, end.value)
        return Answer("winnable", tuple(moves))
    return Answer("unknown")


def guess(position: Position, budget: Budget) -> Work[Answer]:
    """The moves to the most promising card turned, taken from the stock or newly sent up."""
    if flips := due_flips(position):
        return Answer("unknown", tuple(flips))
    work = NearestProgress(position).search(budget)
    try:
        while not budget.is_spent:
            yield next(work)
    except StopIteration as end:
        if end.value is None:
            return Answer("unwinnable")
        moves, _ = yield from spelled_out(position, end.value)
        return Answer("unknown", tuple(moves))
    return Answer("unknown")
