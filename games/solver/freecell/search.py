"""FreeCell's part in the search."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Self

from games.rules import Board, Move
from games.solver.bits import Cards
from games.solver.freecell import weights
from games.solver.freecell.lines import line_of, plan_of
from games.solver.freecell.options import options
from games.solver.freecell.plans import adapted
from games.solver.freecell.position import Position
from games.solver.plans import shortened
from games.solver.search import Option, Placement, Search


class FreeCellSearch(Search[Position]):
    """Searches one FreeCell board, and prefers lines that free cards that are out of sequence."""

    def __init__(self, board: Board) -> None:
        super().__init__(Position.of(board))
        self._board = board
        self._visits: dict[Cards, int] = {}

    def options(self, position: Position) -> Iterable[Option]:
        return options(position)

    def penalty(self, position: Position, depth: int) -> float:
        # Only freeing a card that is out of sequence is progress. The more positions have
        # been tried without it, the better other lines look.
        disorder = 0
        for column in position.columns:
            disorder |= column.disorder
        visits = self._visits[disorder] = self._visits.get(disorder, 0) + 1
        return weights.MOVE * depth + weights.NO_PROGRESS * sqrt(visits)

    def adapt(self, board: Board, line: Sequence[Move]) -> list[Placement] | None:
        return adapted(self.start, plan_of(board, tuple(line)))

    def avoid(self, lost: Self) -> None:
        self._seen |= lost._seen

    def line(self, plan: list[Placement]) -> tuple[Move, ...]:
        return line_of(self._board, shortened(self.start, plan))
