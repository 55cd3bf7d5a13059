"""The solver's one question: can this board be won?"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.rules import Board, Move
from games.solver.freecell.lines import line_of, plan_of
from games.solver.freecell.plans import adapted, shortened
from games.solver.freecell.position import Position
from games.solver.search import Budget, OutOfBudget, Search

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """For `winnable`, a line that wins when played without autoplay."""
    positions: int = 0
    """How many the search tried."""


@dataclass(frozen=True, slots=True)
class Lead:
    """A line that wins a nearby board, usually the one before."""

    board: Board
    moves: tuple[Move, ...]


def solve(board: Board, budget: Budget | None = None, lead: Lead | None = None) -> Solution:
    """Keeps to the lead where it still wins, so that advice does not change from move to move."""
    start = Position.of(board)
    search = Search(start)
    plan = adapted(start, plan_of(lead.board, lead.moves)) if lead else None
    if plan is None:
        try:
            plan = search.run(budget or Budget())
        except OutOfBudget:
            return Solution("unknown", positions=search.tried)
    if plan is None:
        return Solution("lost", positions=search.tried)
    return Solution("winnable", line_of(board, shortened(start, plan)), search.tried)
