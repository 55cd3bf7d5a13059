"""Writes the tables of easy, medium and hard FreeCell deals: `python -m scripts.grade_deals`."""

import argparse
from itertools import count

from games.rules import deal
from games.rules.deal_tables import DIFFICULTIES, Difficulty, graded_table_path
from games.rules.freecell.deals import IMPOSSIBLE_DEALS
from games.rules.registry import DEFAULT
from games.solver.freecell.grading import grade, is_won


def first_deals(size: int) -> dict[Difficulty, list[int]]:
    """The first `size` deals of each difficulty."""
    found: dict[Difficulty, list[int]] = {difficulty: [] for difficulty in DIFFICULTIES}
    numbers = (number for number in count(1) if number not in IMPOSSIBLE_DEALS)
    while wanted := [difficulty for difficulty in found if len(found[difficulty]) < size]:
        number = next(numbers)
        # Hard deals are the rarest, and this one search rules out most of the others.
        if wanted == ["hard"] and is_won(deal(number), cells=3):
            continue
        if (difficulty := grade(deal(number))) in wanted:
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
