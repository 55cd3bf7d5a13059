"""What the verdicts on a game's positions say about its moves."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from games.solver.verdicts import Verdict

Parents: TypeAlias = Mapping[int, int | None]
"""The tree of a game. Every node has a higher number than its parent."""


@dataclass(frozen=True, slots=True)
class LosingMove:
    """Where a line went from winnable to lost. Any nodes between the two are undecided."""

    last_winnable: int
    first_in_doubt: int
    """Its child on that line."""
    first_lost: int

    @property
    def is_certain(self) -> bool:
        """Whether one move is known to be the losing one."""
        return self.first_in_doubt == self.first_lost


def inferred(parents: Parents, found: Mapping[int, Verdict]) -> dict[int, Verdict]:
    """Adds what follows: all that leads to a win is winnable, and all after a loss is lost."""
    verdicts = {node: found[node] for node in parents if node in found}
    order = sorted(parents)
    for node in reversed(order):
        if verdicts.get(node) == "winnable" and (parent := parents[node]) is not None:
            verdicts[parent] = "winnable"
    for node in order:
        if (parent := parents[node]) is not None and verdicts.get(parent) == "lost":
            verdicts[node] = "lost"
    return verdicts


def losing_moves(parents: Parents, verdicts: Mapping[int, Verdict]) -> Iterator[LosingMove]:
    """Every place where a line was lost, in the order of play. Takes inferred verdicts."""
    departures: dict[int, tuple[int, int]] = {}
    for node in sorted(parents):
        parent = parents[node]
        if parent is None or verdicts.get(node) == "winnable":
            continue
        departure = (parent, node) if verdicts.get(parent) == "winnable" else departures.get(parent)
        if departure and verdicts.get(node) == "lost":
            yield LosingMove(*departure, node)
        elif departure:
            departures[node] = departure


def way_to_a_win(parents: Parents, found: Mapping[int, Verdict], start: int) -> list[int]:
    """The nodes from `start`, which is inferred to be winnable, to the first that was found so."""
    reached = {start}
    for node in sorted(parents):
        if node == start or parents[node] in reached:
            reached.add(node)
            if found.get(node) == "winnable":
                return line_to(parents, node, start)
    raise ValueError(f"Nothing after node {start} is winnable.")


def line_to(parents: Parents, node: int, start: int = 0) -> list[int]:
    """The nodes from `start` to its descendant `node`, both included."""
    line = [node]
    while line[-1] != start and (parent := parents[line[-1]]) is not None:
        line.append(parent)
    return line[::-1]
