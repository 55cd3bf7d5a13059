"""Best-first search, which ends in a win, in a proof that there is none, or at its budget."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from games.rules import Move

BYTES_PER_POSITION = 600
"""An upper bound on what the search holds for each position that it has seen."""

Placement: TypeAlias = tuple[int, int]
"""A move as a card and a place, in numbers that only the game's own search understands."""

Option: TypeAlias = tuple[float, int, int, int]
"""A move worth trying: its cost, the key that it leads to, its card and its place."""

Trail: TypeAlias = "tuple[Trail, int, int] | None"
"""The moves that led somewhere: the trail before the last one, then its card and place."""


class AnyPosition(Protocol):
    """A board in the form that its game's search works on. Equal keys mean equal positions."""

    key: int

    @property
    def won(self) -> bool: ...

    def allows(self, card: int, place: int) -> bool: ...

    def after(self, card: int, place: int) -> Self: ...


PositionT = TypeVar("PositionT", bound=AnyPosition)


@dataclass(frozen=True, slots=True)
class Budget:
    """Limits what one search may use."""

    seconds: float = 10
    """Of processor time, so that a busy machine gives the same verdicts, only later."""
    megabytes: float = 1024


class OutOfBudget(Exception):
    """The search used up its time or its memory without a verdict."""


class Search(ABC, Generic[PositionT]):
    """Looks for a win from one board. Each game has a subclass in `registry.SEARCHES`."""

    def __init__(self, start: PositionT) -> None:
        self.start = start
        self.tried = 0
        """How many positions have had their moves listed."""
        self._seen = {start.key}
        self._waiting: list[tuple[float, int, PositionT, int, int, int, Trail]] = []
        """Moves not yet tried: cost, the key it leads to, where from, card, place, depth, trail."""
        self._deadline = self._most_seen = math.inf

    @abstractmethod
    def options(self, position: PositionT) -> Iterable[Option]:
        """Every move that a win could need. Leaving one out would make `lost` unsound."""

    @abstractmethod
    def penalty(self, position: PositionT, depth: int) -> float:
        """What to add to the cost of each of a position's options."""

    @abstractmethod
    def adapt(self, board: Any, line: Sequence[Move]) -> list[Placement] | None:
        """A plan made from the line that wins a nearby board, if it wins this one too."""

    @abstractmethod
    def line(self, plan: list[Placement]) -> tuple[Move, ...]:
        """A winning plan as moves of the rules."""

    def avoid(self, lost: Self) -> None:
        """Skips the positions that a search from a nearby board has proved lost, if it can."""

    def run(self, budget: Budget) -> list[Placement] | None:
        """A plan that wins, or None once every reachable position has been tried."""
        if self.start.won:
            return []
        self._deadline = time.thread_time() + budget.seconds
        self._most_seen = budget.megabytes * 2**20 // BYTES_PER_POSITION
        return self._explore()

    def _explore(self) -> list[Placement] | None:
        self._expand(self.start, 0, None)
        return self._try_waiting()

    def _try_waiting(self, until: float = math.inf) -> list[Placement] | None:
        """Tries the cheapest moves until one wins, none is left, or `tried` reaches `until`."""
        seen, waiting = self._seen, self._waiting
        while waiting and self.tried < until:
            _, key, before, card, place, depth, trail = heappop(waiting)
            position = before.after(card, place)
            if position.won:
                return _unwound((trail, card, place))
            if position.key != key:
                # More cards went home, which may have led somewhere known.
                if position.key in seen:
                    continue
                seen.add(position.key)
            self._expand(position, depth + 1, (trail, card, place))
            if not self.tried % 64 and self._is_out_of_budget():
                raise OutOfBudget
        return None

    def _is_out_of_budget(self) -> bool:
        return len(self._seen) > self._most_seen or time.thread_time() > self._deadline

    def _expand(self, position: PositionT, depth: int, trail: Trail) -> None:
        self.tried += 1
        penalty = self.penalty(position, depth)
        seen, waiting = self._seen, self._waiting
        for cost, key, card, place in self.options(position):
            if key not in seen:
                seen.add(key)
                heappush(waiting, (cost + penalty, key, position, card, place, depth, trail))


def _unwound(trail: Trail) -> list[Placement]:
    plan = []
    while trail:
        trail, card, place = trail
        plan.append((card, place))
    return plan[::-1]
