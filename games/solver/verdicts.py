"""The solver's one question: can this board be won?"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.rules import Move
from games.rules.variant import AnyBoard
from games.solver.registry import SEARCHES
from games.solver.search import Budget, OutOfBudget

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]


@dataclass(frozen=True, slots=True)
class Solution:
    """Holds the solver's answer for one board."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """For `winnable`, a line that wins when played without autoplay."""
    positions: int = 0
    """How many the search tried."""


@dataclass(frozen=True, slots=True)
class Lead:
    """A line that wins a nearby board, usually the one before."""

    board: AnyBoard
    moves: tuple[Move, ...]


def solve(board: AnyBoard, budget: Budget | None = None, lead: Lead | None = None) -> Solution:
    """Keeps to the lead where it still wins, so that advice does not change from move to move."""
    search = SEARCHES[board.variant](board)
    plan = search.adapt(lead.board, lead.moves) if lead else None
    if plan is None:
        try:
            plan = search.run(budget or Budget())
        except OutOfBudget:
            return Solution("unknown", positions=search.tried)
    if plan is None:
        return Solution("lost", positions=search.tried)
    return Solution("winnable", search.line(plan), search.tried)
