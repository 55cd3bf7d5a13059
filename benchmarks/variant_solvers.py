"""The other games' solvers: `python -m benchmarks.variant_solvers [VARIANT ...]`.

Times are processor seconds for the whole of `solve`. The exit status is 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.solver import LIVE
from games.rules import Move
from games.rules.moves import DRAW
from games.rules.pyramid.board import Board as PyramidBoard
from games.rules.registry import VARIANTS, variant_of
from games.rules.variant import AnyBoard
from games.solver import Budget, Verdict, solve

LONGEST_GAME = 100


class Target(NamedTuple):
    deals: int
    percent: int
    counts: tuple[Verdict, ...]


TARGETS = {
    "klondike": Target(100, 85, ("winnable", "lost")),
    "klondike3": Target(100, 85, ("winnable", "lost")),
    "pyramid": Target(150, 90, ("winnable", "lost")),
    "spider1": Target(50, 90, ("winnable",)),
    "spider2": Target(50, 50, ("winnable",)),
    "spider4": Target(50, 0, ("winnable",)),
}


class Run(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int


def run(board: AnyBoard, budget: Budget) -> Run:
    started = time.process_time()
    solution = solve(board, budget)
    seconds = time.process_time() - started
    end = board
    for move in solution.moves:
        end = variant_of(end).play(end, move).board
    if end.won != (solution.verdict == "winnable"):
        raise AssertionError(f"The line for {board.pack()} does not win.")
    return Run(solution.verdict, seconds, len(solution.moves))


def careless_position(variant: str, number: int) -> AnyBoard:
    """Anywhere in the game of a player who likes to score and turn cards, and never looks ahead."""
    rules, chance = VARIANTS[variant], random.Random(number)
    boards: list[AnyBoard] = [rules.deal(number)]
    while len(boards) <= LONGEST_GAME:
        board = boards[-1]
        reached = {move: rules.play(board, move).board for move in rules.legal_moves(board)}
        new = {
            after: _appeal(board, move, after)
            for move, after in reached.items()
            if after.score >= board.score and not after.won and after not in boards
        }
        if not new:
            break
        boards += chance.choices(list(new), list(new.values()))
    return chance.choice(boards[1:])


def _appeal(board: AnyBoard, move: Move, after: AnyBoard) -> float:
    if move == DRAW:
        return 0.2
    return 30 if after.score > board.score or after.face_down < board.face_down else 1


def deals_of(variant: str, outside: Path | None) -> list[tuple[AnyBoard, str | None]]:
    """The boards to solve, each with another solver's verdict if `outside` has one."""
    rules, known = VARIANTS[variant], {}
    if outside and rules.family == "pyramid":
        rows = _rows(outside / "pyramid.tsv")
        return [(PyramidBoard.dealt(cards), verdict) for verdict, *cards in rows]
    if outside and rules.family == "klondike":
        rows = _rows(outside / "klondike.tsv")
        known = {int(number): verdict for name, number, verdict in rows if name == variant}
    numbers = range(1, TARGETS[variant].deals + 1)
    return [(rules.deal(number), known.get(number)) for number in numbers]


def _rows(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text(encoding="ascii").splitlines()]


def fresh_deals(pool: Executor, variant: str, outside: Path | None, budget: Budget) -> bool:
    boards, theirs = zip(*deals_of(variant, outside), strict=True)
    runs = list(pool.map(partial(run, budget=budget), boards))
    print(f"{variant}, {len(runs)} fresh deals, {budget.seconds:g} s each")
    print("  each:", *(f"{n}:{r.verdict[0]}:{r.seconds:.2f}" for n, r in enumerate(runs, 1)))
    describe(runs, budget)
    opinions = Counter(zip((each.verdict for each in runs), theirs, strict=True))
    wrong = opinions["lost", "winnable"]
    if any(theirs):
        print(f"  lost, but won by the other solver: {wrong}")
        print(f"  won, but lost by the other solver: {opinions['winnable', 'lost']}")
    # Solvitaire's `lost` rests on prunes of its own, so a line that wins overrules it.
    if variant == "pyramid":
        wrong += opinions["winnable", "lost"]
    target = TARGETS[variant]
    percent = 100 * sum(each.verdict in target.counts for each in runs) / len(runs)
    print(f"  {percent:.0f}% {' or '.join(target.counts)}; the target is {target.percent}%")
    return percent >= target.percent and not wrong


def mid_game(pool: Executor, variant: str, count: int) -> None:
    boards = pool.map(partial(careless_position, variant), range(1001, 1001 + count))
    runs = list(pool.map(partial(run, budget=LIVE), boards))
    print(f"{variant}, {count} careless positions, {LIVE.seconds:g} s each, with no earlier line")
    describe(runs, LIVE)


def describe(runs: list[Run], budget: Budget) -> None:
    print("  verdicts:", dict(Counter(each.verdict for each in runs)))
    decided = [each.seconds for each in runs if each.verdict != "unknown"]
    for limit in (limit for limit in (0.1, 0.5, 2, 5) if limit < budget.seconds):
        print(f"  decided in {limit} s: {sum(s <= limit for s in decided) / len(runs):.0%}")
    print(f"  decided in all: {len(decided) / len(runs):.0%}")
    if lengths := [each.moves for each in runs if each.moves]:
        print(f"  moves in a line: median {statistics.median(lengths):.0f}, most {max(lengths)}")
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=", ".join(TARGETS))
    parser.add_argument(
        "--outside",
        type=Path,
        metavar="FOLDER",
        help="other solvers' results: klondike.tsv has a variant, a deal and a verdict on each "
        "line, and pyramid.tsv a verdict and 52 cards, which replace the numbered deals",
    )
    parser.add_argument("--seconds", type=float, default=10, help="for each deal; 0 skips them")
    parser.add_argument("--positions", type=int, default=50, help="mid-game ones; 0 skips them")
    parser.add_argument("--processes", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.variants) - set(TARGETS):
        parser.error(f"there is no variant {unknown.pop()}")

    missed = False
    with ProcessPoolExecutor(options.processes) as pool:
        for variant in options.variants or TARGETS:
            if options.seconds:
                met = fresh_deals(pool, variant, options.outside, Budget(options.seconds))
                print("  target met" if met else "  TARGET MISSED", flush=True)
                missed |= not met
            if options.positions:
                mid_game(pool, variant, options.positions)
    sys.exit(missed)


if __name__ == "__main__":
    main()
