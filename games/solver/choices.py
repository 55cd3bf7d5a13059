"""Which of a position's choices keep the win."""

import time
from dataclasses import dataclass, replace
from typing import Any, Self

from games.rules.choices import Choice, choices_of
from games.rules.moves import IllegalMove, Move, Step, pack_moves, unpack_moves
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard
from games.solver.registry import SEARCHES
from games.solver.search import Budget, OutOfBudget, Search
from games.solver.verdicts import Solution, Verdict


@dataclass(frozen=True, slots=True)
class Choices:
    """Sorts a position's choices by the verdict on the position that each leads to."""

    safe: tuple[Move, ...] = ()
    losing: tuple[Move, ...] = ()
    unknown: tuple[Move, ...] = ()

    @classmethod
    def listed(cls, choices: list[Choice], verdicts: dict[Move, Verdict]) -> Self:
        """A move off a foundation is listed only when no other is safe."""
        forward = [choice for choice in choices if not choice.takes_back]
        if any(verdicts.get(choice.move) == "winnable" for choice in forward):
            choices = forward
        return cls(
            *(
                tuple(each.move for each in choices if verdicts.get(each.move, "unknown") == kind)
                for kind in ("winnable", "lost", "unknown")
            )
        )

    @classmethod
    def unpack(cls, text: str) -> Self:
        return cls(*map(unpack_moves, text.split("|")))

    def pack(self) -> str:
        return "|".join(map(pack_moves, (self.safe, self.losing, self.unknown)))

    def verdicts(self) -> dict[Move, Verdict]:
        """Those of the choices that are decided."""
        safe: dict[Move, Verdict] = dict.fromkeys(self.safe, "winnable")
        return safe | dict.fromkeys(self.losing, "lost")


def judge_choices(
    board: AnyBoard, solution: Solution, budget: Budget, known: Choices | None = None
) -> tuple[Solution, Choices]:
    """Shares the budget among the choices that `known` has not decided.

    `solution` is the board's own. It comes back decided if the choices decide it.
    """
    choices = choices_of(board)
    if solution.verdict == "lost":
        return solution, Choices(losing=tuple(choice.move for choice in choices))
    judging = _Judging(board, solution, budget, known.verdicts() if known else {})
    judging.decide([choice for choice in choices if not choice.takes_back])
    if "winnable" not in [judging.verdicts.get(c.move) for c in choices if not c.takes_back]:
        judging.decide([choice for choice in choices if choice.takes_back])
    judged = Choices.listed(choices, judging.verdicts)
    is_lost = not (board.won or judged.safe or judged.unknown)
    return Solution("lost") if is_lost else judging.solution, judged


def with_played_move(
    board: AnyBoard, judged: Choices, steps: tuple[Step, ...], verdict: Verdict
) -> Choices:
    """Adds the verdict on the position that a player's turn led to."""
    rules, choices = variant_of(board), choices_of(board)
    plain = rules.play(board, rules.move_of(steps))
    # After autoplay a win still proves the move safe, but a loss may be autoplay's doing.
    if verdict == "unknown" or (verdict == "lost" and plain.steps != steps):
        return judged
    key = rules.position_key(plain.board)
    played = {each.move: verdict for each in choices if rules.position_key(each.board) == key}
    return Choices.listed(choices, judged.verdicts() | played)


class _Judging:
    """Holds what is known while one position's choices are judged."""

    def __init__(
        self, board: AnyBoard, solution: Solution, budget: Budget, verdicts: dict[Move, Verdict]
    ) -> None:
        self.solution = solution
        self.verdicts = verdicts
        self._board = board
        self._rules = variant_of(board)
        self._budget = budget
        self._deadline = time.thread_time() + budget.seconds
        self._last_lost: Search[Any] | None = None

    def decide(self, choices: list[Choice]) -> None:
        """Gives each an equal share of the time, then starts again with what the easy ones left."""
        for choice in self._undecided(choices):
            if self._is_plainly_safe(choice):
                self.verdicts[choice.move] = "winnable"
        share = 0.0
        while waiting := self._undecided(choices):
            # A search starts from nothing, so another try is worth it only with much more time.
            if self._seconds_left() / len(waiting) <= 2 * share:
                return
            share = self._seconds_left() / len(waiting)
            for done, choice in enumerate(waiting):
                if (seconds := self._seconds_left() / (len(waiting) - done)) > 0:
                    self._search(choice, seconds)

    def _undecided(self, choices: list[Choice]) -> list[Choice]:
        return [choice for choice in choices if choice.move not in self.verdicts]

    def _seconds_left(self) -> float:
        return self._deadline - time.thread_time()

    def _is_plainly_safe(self, choice: Choice) -> bool:
        """Whether it begins the winning line, or can be moved straight back."""
        if not self.solution.moves:
            return False
        rules, key = self._rules, self._rules.position_key
        if key(rules.play(self._board, self.solution.moves[0]).board) == key(choice.board):
            return True
        back = Move(choice.move.card, rules.play(self._board, choice.move).steps[0].source)
        try:
            return (
                rules.is_well_formed(back) and rules.play(choice.board, back).board == self._board
            )
        except IllegalMove:
            return False

    def _search(self, choice: Choice, seconds: float) -> None:
        search, line = SEARCHES[choice.board.variant](choice.board), self.solution.moves
        plan = search.adapt(self._board, line) if line else None
        if plan is None:
            if self._last_lost:
                search.avoid(self._last_lost)
            try:
                plan = search.run(replace(self._budget, seconds=seconds))
            except OutOfBudget:
                return
        self.verdicts[choice.move] = "lost" if plan is None else "winnable"
        if plan is None:
            self._last_lost = search
        elif not line:
            self.solution = Solution("winnable", (choice.move, *search.line(plan)))
