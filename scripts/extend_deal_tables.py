"""Extends a table of winnable deals: `python -m scripts.extend_deal_tables VARIANT SIZE`.

It carries on from the table's last deal, and keeps each deal that the solver wins in time. The
solver has played that line through the rules. Stopping the script loses nothing.
"""

import argparse
from itertools import count
from pathlib import Path

from games.rules.deal_tables import table_path
from games.rules.registry import DEFAULT, VARIANTS
from games.solver import Budget, solve


def extend(table: Path, variant: str, size: int, budget: Budget) -> None:
    with table.open("a+", encoding="ascii", buffering=1) as file:
        file.seek(0)
        known = [int(line) for line in file]
        numbers = count(max(known, default=0) + 1)
        deal = VARIANTS[variant].deal
        won = (number for number in numbers if solve(deal(number), budget).verdict == "winnable")
        for _ in range(size - len(known)):
            print(next(won), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=[name for name in VARIANTS if name != DEFAULT.name])
    parser.add_argument("size", type=int, help="how many deals the table should hold")
    parser.add_argument("--seconds", type=float, default=0.1, help="the budget for each deal")
    options = parser.parse_args()
    extend(table_path(options.variant), options.variant, options.size, Budget(options.seconds))


if __name__ == "__main__":
    main()
