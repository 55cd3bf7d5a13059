"""Writes the tables of easy, medium and hard FreeCell deals: `python -m scripts.grade_deals`.

A deal is hard if the solver does not win it with two free cells, easy if it wins with two and also
with one, and otherwise medium. Its budget counts positions, so any machine writes the same tables.
"""

import argparse
import math
from collections.abc import Iterator

from games.rules import Board, deal
from games.rules.deal_tables import DIFFICULTIES, Difficulty, graded_table_path
from games.rules.freecell.deals import IMPOSSIBLE_DEALS
from games.rules.registry import DEFAULT
from games.solver import Budget
from games.solver.freecell.columns import EMPTY
from games.solver.freecell.deck import CELL, FLOOR
from games.solver.freecell.position import Position
from games.solver.freecell.search import FreeCellSearch
from games.solver.search import Option, OutOfBudget

BUDGET = Budget(seconds=math.inf, megabytes=2)
"""About 3,500 positions."""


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


def _is_won(number: int, cells: int) -> bool:
    try:
        return FewerCellsSearch(deal(number), cells).run(BUDGET) is not None
    except OutOfBudget:
        return False


def grade(number: int) -> Difficulty:
    if not _is_won(number, cells=2):
        return "hard"
    return "easy" if _is_won(number, cells=1) else "medium"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200, help="grades deals 1 to this number")
    numbers = range(1, parser.parse_args().deals + 1)
    grades = {number: grade(number) for number in numbers if number not in IMPOSSIBLE_DEALS}
    for difficulty in DIFFICULTIES:
        lines = [f"{number}\n" for number, found in grades.items() if found == difficulty]
        graded_table_path(DEFAULT.name, difficulty).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
