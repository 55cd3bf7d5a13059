"""Sets of cards as the bits of an integer."""

from functools import lru_cache
from typing import TypeAlias

Cards: TypeAlias = int


@lru_cache(maxsize=4096)
def each(cards: Cards) -> tuple[int, ...]:
    """The cards of a set, lowest first."""
    if not cards:
        return ()
    lowest = cards & -cards
    return (lowest.bit_length() - 1, *each(cards ^ lowest))
