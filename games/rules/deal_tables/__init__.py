"""Deals that the solver has won, so that a random deal is winnable and nobody waits for a search.

`scripts/extend_deal_tables.py` adds to the files. A deal's index never changes: only append.
"""

import random
from functools import cache
from pathlib import Path


def table_path(variant: str) -> Path:
    return Path(__file__).with_name(f"{variant}.txt")


@cache
def winnable_deals(variant: str) -> tuple[int, ...]:
    """FreeCell has no table, since all but eight of its first million deals can be won."""
    return tuple(map(int, table_path(variant).read_text(encoding="ascii").split()))


def random_winnable_deal(variant: str) -> int:
    return random.choice(winnable_deals(variant))
