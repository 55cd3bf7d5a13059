"""Best-first search, which ends in a win, in a proof that there is none, or at its budget."""

import time
from dataclasses import dataclass
from heapq import heappop, heappush
from math import sqrt
from typing import TypeAlias

from games.solver.freecell import weights
from games.solver.freecell.deck import Cards, Choice, Place
from games.solver.freecell.options import options
from games.solver.freecell.position import Position

BYTES_PER_POSITION = 600
"""An upper bound on what the search holds for each position that it has seen."""

_Trail: TypeAlias = "tuple[_Trail, int, Place] | None"
"""The moves that led somewhere: the trail before the last one, then its card and place."""

_Waiting: TypeAlias = tuple[float, int, Position, int, Place, int, _Trail]
"""A move not yet tried: its cost, the key it leads to, where from, card, place, depth, trail."""


@dataclass(frozen=True, slots=True)
class Budget:
    seconds: float = 10
    """Of processor time, so that a busy machine gives the same verdicts, only later."""
    megabytes: float = 1024


class OutOfBudget(Exception):
    pass


class Search:
    def __init__(self, start: Position) -> None:
        self.tried = 0
        """How many positions have had their moves listed."""
        self._start = start
        self._seen = {start.key}
        self._waiting: list[_Waiting] = []
        self._ruts: dict[Cards, int] = {}

    def run(self, budget: Budget) -> list[Choice] | None:
        """A plan that wins, or None once every reachable position has been tried."""
        if self._start.won:
            return []
        deadline = time.thread_time() + budget.seconds
        most_seen = budget.megabytes * 2**20 // BYTES_PER_POSITION
        seen, waiting = self._seen, self._waiting
        self._expand(self._start, 0, None)
        while waiting:
            _, key, before, card, place, depth, trail = heappop(waiting)
            position = before.after(card, place)
            if position.key != key:
                # More cards went home, which may have led somewhere known.
                if position.won:
                    return _unwound((trail, card, place))
                if position.key in seen:
                    continue
                seen.add(position.key)
            self._expand(position, depth + 1, (trail, card, place))
            if not self.tried % 64 and (len(seen) > most_seen or time.thread_time() > deadline):
                raise OutOfBudget
        return None

    def _expand(self, position: Position, depth: int, trail: _Trail) -> None:
        self.tried += 1
        # Only freeing a card that is out of sequence is progress. The more positions have
        # been tried without it, the better other lines look.
        disorder = 0
        for column in position.columns:
            disorder |= column.disorder
        visits = self._ruts[disorder] = self._ruts.get(disorder, 0) + 1
        handicap = weights.MOVE * depth + weights.RUT * sqrt(visits)
        seen, waiting = self._seen, self._waiting
        for cost, key, card, place in options(position):
            if key not in seen:
                seen.add(key)
                heappush(waiting, (cost + handicap, key, position, card, place, depth, trail))


def _unwound(trail: _Trail) -> list[Choice]:
    plan = []
    while trail:
        trail, card, place = trail
        plan.append((card, place))
    return plan[::-1]
