"""The work behind each question. Importing this loads the search."""

from game.rules.position import Position
from game.session.findings import Findings
from game.session.game import Game
from game.session.news import Hinted, Judged, Rewound, Solved
from game.solver.answers import Answer, Budget, Verdict, Work
from game.solver.solve import guess, solve

# By build direction: about four seconds in a browser, where a state costs more under `both`.
STATES = {"down": 200_000, "both": 50_000}
_GUESS_STATES = 2000
_REWIND_SHARE = 4  # a rewind asks about several positions, so each gets a part of the budget


class Advice:
    """For one deck under one set of rules."""

    def __init__(self) -> None:
        self._proved = Findings()
        self._guessed = Findings()

    def hint(self, game: Game) -> Work[Hinted]:
        position = game.position
        answer = self._known(game, game.history.step) or self._guessed.about(position)
        if answer is None:
            answer = yield from self._answer(game, game.history.step)
            if answer.verdict == "unknown":
                answer = yield from guess(position, Budget(_GUESS_STATES))
                findings = self._guessed if answer.verdict == "unknown" else self._proved
                yield from findings.add(position, answer)
        return Hinted(answer.moves[0] if answer.moves else None, answer.verdict)

    def verdict(self, game: Game) -> Work[Judged]:
        answer = yield from self._answer(game, game.history.step)
        return Judged(answer.verdict)

    def solution(self, game: Game) -> Work[Solved]:
        answer = yield from self._answer(game, game.history.step)
        return Solved(answer.moves, answer.verdict)

    def last_chance(self, game: Game) -> Work[tuple[int, Rewound | Judged]]:
        """The step to go back to, and what to say there.

        Every position before a winnable one is winnable too, so halving finds the last.
        """
        present = game.history.step
        earliest = (game.result_step or 0) if game.takes_moves else present
        verdict: Verdict = (yield from self._answer(game, present, _REWIND_SHARE)).verdict
        if verdict == "winnable":
            return present, Judged(verdict)
        good, bad = earliest - 1, present
        for step in range(earliest, present):
            known = self._proved.about(game.history.position_at(step))
            if known and known.verdict == "winnable":
                good = step
            if step % 64 == 0:
                yield
        while bad - good > 1:
            # The opening first: the table's deals are known to yield within the whole budget.
            step, share = (earliest, 1) if good < earliest else ((good + bad) // 2, _REWIND_SHARE)
            found = (yield from self._answer(game, step, share)).verdict
            if found == "winnable":
                good = step
            else:
                bad, verdict = step, found
        if good < earliest:
            return present, Rewound(None, verdict == "unwinnable")
        return good, Rewound(game.history.moves_of_step(bad)[0], verdict == "unwinnable")

    def _known(self, game: Game, step: int) -> Answer | None:
        return self._proved.about(game.history.position_at(step))

    def _answer(self, game: Game, step: int, share: int = 1) -> Work[Answer]:
        position: Position = game.history.position_at(step)
        answer = self._known(game, step)
        if answer is None:
            answer = yield from solve(position, Budget(STATES[game.rules.build] // share))
            if answer.verdict != "unknown":
                yield from self._proved.add(position, answer)
        return answer
