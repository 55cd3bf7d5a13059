"""Deals that the solver has won, so that a random deal is winnable and nobody waits for a search.

`scripts/extend_deal_tables.py` adds to the files. A deal's index never changes: only append.
`scripts/grade_deals.py` writes the files of easy, medium and hard deals.
"""

from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

# The daily deal is drawn from this many of each table's first deals, however the table grows.
_FIXED_DEALS = {
    "klondike": 1000,
    "klondike3": 1000,
    "spider1": 500,
    "spider2": 500,
    "spider4": 400,
    "pyramid": 1000,
}


def table_path(variant: str) -> Path:
    return Path(__file__).with_name(f"{variant}.txt")


@cache
def winnable_deals(variant: str) -> tuple[int, ...]:
    """FreeCell has no table, since all but eight of its first million deals can be won."""
    return _read(table_path(variant))


def fixed_winnable_deal(variant: str, index: int) -> int:
    return winnable_deals(variant)[index % _FIXED_DEALS[variant]]


def graded_table_path(variant: str, difficulty: Difficulty) -> Path:
    return table_path(f"{variant}-{difficulty}")


@cache
def graded_deals(variant: str, difficulty: Difficulty) -> tuple[int, ...]:
    """Empty for a game whose deals are not graded."""
    path = graded_table_path(variant, difficulty)
    return _read(path) if path.exists() else ()


def _read(path: Path) -> tuple[int, ...]:
    return tuple(map(int, path.read_text(encoding="ascii").split()))
