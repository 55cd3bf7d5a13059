"""Places, points and victories, for any people who have played the same cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


class Result(Protocol):
    @property
    def score(self) -> int: ...

    @property
    def time(self) -> int | None:
        """Milliseconds to the win, or None if the deal was not won."""


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    points: int
    """One for each entrant who is placed below, and one for winning the deal."""
    victory: bool
    """A first place that won the deal, or is ahead of someone."""


def placings(results: Sequence[Result]) -> list[Placing]:
    """Places winners by time and the rest by score, and answers in the order that was given."""
    ranks = [(1, -each.score) if each.time is None else (0, each.time) for each in results]
    best_first = sorted(ranks)
    placed = []
    for result, rank in zip(results, ranks, strict=True):
        ahead = bisect_left(best_first, rank)
        points = len(ranks) - bisect_right(best_first, rank) + (result.time is not None)
        placed.append(Placing(ahead + 1, points, victory=ahead == 0 and points > 0))
    return placed
