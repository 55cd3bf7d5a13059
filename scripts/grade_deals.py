"""Writes the tables of easy, medium and hard FreeCell deals: `python -m scripts.grade_deals`.

A deal is easy if the solver soon wins it with only two free cells. Otherwise it is medium if a
longer search wins it with three, and hard if that fails. The budgets count positions, so any
machine writes the same tables.
"""

import argparse
import math
from collections.abc import Iterator
from itertools import count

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


def _is_won(number: int, cells: int) -> bool:
    try:
        return FewerCellsSearch(deal(number), cells).run(BUDGETS[cells]) is not None
    except OutOfBudget:
        return False


def grade(number: int) -> Difficulty:
    if _is_won(number, cells=2):
        return "easy"
    return "medium" if _is_won(number, cells=3) else "hard"


def first_deals(size: int) -> dict[Difficulty, list[int]]:
    """The first `size` deals of each difficulty."""
    found: dict[Difficulty, list[int]] = {difficulty: [] for difficulty in DIFFICULTIES}
    numbers = (number for number in count(1) if number not in IMPOSSIBLE_DEALS)
    while wanted := [difficulty for difficulty in found if len(found[difficulty]) < size]:
        number = next(numbers)
        # Hard deals are the rarest, and this one search rules out most of the others.
        if wanted == ["hard"] and _is_won(number, cells=3):
            continue
        if (difficulty := grade(number)) in wanted:
            found[difficulty].append(number)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1000, help="how many deals each table holds")
    for difficulty, numbers in first_deals(parser.parse_args().size).items():
        lines = "".join(f"{number}\n" for number in numbers)
        graded_table_path(DEFAULT.name, difficulty).write_text(lines, encoding="ascii")


if __name__ == "__main__":
    main()
