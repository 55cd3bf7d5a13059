"""How hard a FreeCell board is.

It is easy if the solver soon wins it with only two free cells. Otherwise it is medium if a longer
search wins it with three, and hard if that fails. The budgets count positions, so every machine
grades alike.
"""

import math
from collections.abc import Iterator

from games.rules.deal_tables import Difficulty
from games.rules.freecell.board import Board
from games.solver.freecell.columns import EMPTY
from games.solver.freecell.deck import CELL, FLOOR
from games.solver.freecell.position import Position
from games.solver.freecell.search import FreeCellSearch
from games.solver.search import Budget, Option, OutOfBudget

BUDGETS = {2: Budget(math.inf, megabytes=0.75), 3: Budget(math.inf, megabytes=2)}
"""By the number of free cells: about 1,300 and 3,500 positions."""


class FewerCellsSearch(FreeCellSearch):
    """Searches a FreeCell board as if it had only so many cells."""

    def __init__(self, board: Board, cells: int) -> None:
        super().__init__(board)
        self._cells = cells

    def options(self, position: Position) -> Iterator[Option]:
        free, empty = self._cells - position.cells.bit_count(), position.columns.count(EMPTY)
        for option in super().options(position):
            _, _, card, place = option
            if place == CELL:
                if free:
                    yield option
            elif _cards_lifted(position, card) <= (free + 1) << (empty - (place == FLOOR)):
                yield option


def _cards_lifted(position: Position, card: int) -> int:
    for column in position.columns:
        if column.run >> card & 1:
            return (column.run & ((1 << card) - 1)).bit_count() + 1
    return 1


def is_won(board: Board, cells: int) -> bool:
    try:
        return FewerCellsSearch(board, cells).run(BUDGETS[cells]) is not None
    except OutOfBudget:
        return False


def grade(board: Board) -> Difficulty:
    if is_won(board, cells=2):
        return "easy"
    return "medium" if is_won(board, cells=3) else "hard"
