"""The solver's benchmark, beside fc-solve: `python -m benchmarks.solver [ROW ...]`.

Times are for the whole of `solve`: the search, shortening the line, and playing it through the
rules. The exit status is 1 if a target is missed.
"""

import argparse
import shutil
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from benchmarks import fc_solve
from benchmarks.careless import careless_positions
from games.rules import Board, deal, play
from games.rules.freecell.deals import IMPOSSIBLE_DEALS
from games.solver import Budget, Solution, solve

LIVE = Budget(seconds=2)
PATIENT = Budget(seconds=60)


@dataclass(frozen=True)
class Run:
    board: Board
    solution: Solution
    seconds: float


def run(board: Board, budget: Budget) -> Run:
    started = time.perf_counter()
    solution = solve(board, budget)
    seconds = time.perf_counter() - started
    end = board
    for move in solution.moves:
        end = play(end, move).board
    if end.won != (solution.verdict == "winnable"):
        sys.exit(f"The line for {board.pack()} does not win.")
    return Run(board, solution, seconds)


@cache
def yardstick() -> float:
    seconds = fc_solve.seconds_a_deal(1000)
    print(f"  fc-solve -l lg: {seconds * 1000:.3f} ms a deal")
    return seconds


def describe(runs: list[Run]) -> None:
    print("  verdicts:", dict(Counter(run.solution.verdict for run in runs)))
    _spread("milliseconds", (run.seconds * 1000 for run in runs))
    _spread("positions tried", (run.solution.positions for run in runs))
    _spread("moves in a line", (len(run.solution.moves) for run in runs if run.solution.moves))


def _spread(name: str, values: Iterable[float]) -> None:
    ordered = sorted(values)
    cuts = statistics.quantiles(ordered, n=100, method="inclusive")
    print(
        f"  {name}: mean {statistics.fmean(ordered):.1f}, median {cuts[49]:.1f}, "
        f"95th {cuts[94]:.1f}, 99th {cuts[98]:.1f}, most {ordered[-1]:.1f}"
    )


def speed() -> bool:
    """Deals 1 to 1,000: all won, in at most 60 times fc-solve's time."""
    peer = yardstick()
    runs = [run(deal(number), PATIENT) for number in range(1, 1001)]
    describe(runs)
    ratio = statistics.fmean(run.seconds for run in runs) / peer
    print(f"  {ratio:.1f} times fc-solve")
    return ratio <= 60 and all(run.solution.verdict == "winnable" for run in runs)


def careless() -> bool:
    """1,000 careless positions: 99% decided in 2 s, the 95th percentile within 300 deals' time."""
    peer = yardstick()
    runs = [run(board, LIVE) for board in islice(careless_positions(1), 1000)]
    describe(runs)
    decided = sum(run.solution.verdict != "unknown" for run in runs)
    ratio = statistics.quantiles([run.seconds for run in runs], n=100)[94] / peer
    opinions = Counter((run.solution.verdict, fc_solve.wins(run.board)) for run in runs)
    print(f"  {decided / 10}% decided; the 95th percentile is {ratio:.0f} times fc-solve's mean")
    print(f"  lost, but won by fc-solve: {opinions['lost', True]}")
    print(f"  winnable, but not by fc-solve: {opinions['winnable', False]}")
    return decided >= 990 and ratio <= 300 and not opinions["lost", True]


def impossible() -> bool:
    """The eight impossible deals under a million: each proved lost."""
    return _each(sorted(IMPOSSIBLE_DEALS)) == {"lost"}


def returns() -> bool:
    """Two deals that need a card taken back off a foundation: both won."""
    return _each([4266168, 6332629]) == {"winnable"}


def _each(numbers: list[int]) -> set[str]:
    verdicts: set[str] = set()
    for number in numbers:
        done = run(deal(number), PATIENT)
        verdict, positions = done.solution.verdict, done.solution.positions
        print(f"  {number}: {verdict}, {positions:,} positions, {done.seconds:.2f} s")
        verdicts.add(verdict)
    return verdicts


def classic(first: int, last: int) -> bool:
    """Deals 1 to 32,000: all won but 11982, which is lost."""
    runs = {number: run(deal(number), PATIENT) for number in range(first, last + 1)}
    describe(list(runs.values()))
    others = {n: run.solution.verdict for n, run in runs.items() if not run.solution.moves}
    print(f"  not won, of {first:,} to {last:,}: {others}")
    return others == ({11982: "lost"} if 11982 in runs else {})


def main() -> None:
    rows = {row.__name__: row for row in (speed, careless, impossible, returns)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(rows)}, classic")
    parser.add_argument("--classic", nargs=2, type=int, default=(1, 32000), metavar="DEAL")
    options = parser.parse_args()
    every: dict[str, Callable[[], bool]] = {**rows, "classic": partial(classic, *options.classic)}
    if unknown := set(options.rows) - set(every):
        parser.error(f"there is no row {unknown.pop()}")
    if not all(map(shutil.which, fc_solve.PROGRAMS)):
        sys.exit("fc-solve is not installed: apt install freecell-solver-bin")

    missed = False
    for name in options.rows or every:
        print(f"{name}: {rows.get(name, classic).__doc__}", flush=True)
        met = every[name]()
        print("  target met" if met else "  TARGET MISSED", flush=True)
        missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
