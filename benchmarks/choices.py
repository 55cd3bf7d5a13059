"""Choices and reviews: `python -m benchmarks.choices [--catalog FILE] [ROW ...]`.

Times are the processor's, for the jobs that a server gives its solver, with its budgets. The exit
status is 1 if a target is missed.
"""

import argparse
import json
import random
import statistics
import sys
import time
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from benchmarks.careless import careless_positions
from benchmarks.solver import LIVE
from benchmarks.variant_solvers import TARGETS, careless_position
from games.notation import ReadGame, find_games
from games.rules import History, Node, deal, tree
from games.rules.choices import choices_of
from games.rules.moves import pack_steps
from games.rules.variant import AnyBoard
from games.solver import Verdict, solve
from games.solver.choices import Choices
from games.workers import solving

MEDIAN_SECONDS = 0.1
DECIDED_PERCENT = 99
REVIEW_MOVES = 100
REVIEW_SECONDS = 15


def judged(board: str, verdict: Verdict, line: str, *, is_background: bool) -> Choices:
    quick, deep = solving.choice_budgets(LIVE)
    verdict, line, packed = solving.choices_packed(board, verdict, line, "", quick)
    if solving.deserves_deep_search(verdict, Choices.unpack(packed), is_background=is_background):
        *_, packed = solving.choices_packed(board, verdict, line, packed, deep)
    return Choices.unpack(packed)


def positions(name: str, boards: Iterable[AnyBoard]) -> bool:
    """The position's own verdict comes first in a room, and is not counted here."""
    seconds, undecided, total, calm = [], 0, 0, 0
    for board in (each.pack() for each in boards):
        verdict, line = solving.solve_packed(board, LIVE, None)
        started = time.process_time()
        choices = judged(board, verdict, line, is_background=False)
        seconds.append(time.process_time() - started)
        undecided += len(choices.unknown)
        total += len(choices.safe + choices.losing + choices.unknown)
        calm += bool(choices.safe) and not (choices.losing or choices.unknown)
    median, decided = statistics.median(seconds), 100 * (1 - undecided / total)
    print(
        f"{name}, {len(seconds)} careless positions: median {median * 1000:.0f} ms,"
        f" 90th percentile {statistics.quantiles(seconds, n=10)[-1] * 1000:.0f} ms,"
        f" {decided:.1f}% of {total} choices decided, all safe in {calm}"
    )
    return name != "freecell" or (median <= MEDIAN_SECONDS and decided >= DECIDED_PERCENT)


def review(nodes: Sequence[Node], *, with_choices: bool = True) -> dict[str, list[object]]:
    """Does the solver's whole part of a review, and returns its `detours` and `best`."""
    lead, verdict, wins = None, "unknown", {}
    for done, board in enumerate(node.board.pack() for node in nodes):
        found: tuple[Verdict, str] = ("lost", "")
        if verdict != "lost":
            found = solving.solve_packed(board, LIVE, lead)
        verdict, line = found
        lead = (board, line) if line else None
        if verdict == "winnable":
            wins[done] = line
        if with_choices:
            judged(board, *found, is_background=True)
    tried = {done: wins[done] for done in solving.wins_to_try(list(wins))}
    turns = [pack_steps(node.steps) for node in nodes[1:]]
    packed = solving.PackedLine(nodes[0].board.pack(), [node.id for node in nodes], turns, tried)
    shortcuts: dict[str, list[object]] = json.loads(solving.shorten_packed(packed, LIVE.seconds))
    return shortcuts


def sloppy_game(number: int) -> list[Node]:
    """Follows the solver, but makes every fourth move at random among those that keep the win."""
    history, chance = History(deal(number)), random.Random(number)
    line = list(solve(history.current.board).moves)
    while history.current.depth < REVIEW_MOVES and not history.current.board.won:
        if history.current.depth % 4 == 0:
            choice = chance.choice(choices_of(history.current.board))
            if moves := solve(choice.board, LIVE).moves:
                line = [choice.move, *moves]
        history.add(tree.move(history, line.pop(0)))
    return history.line()


def reviews(count: int) -> bool:
    games = (game for game in map(sloppy_game, range(1, 1000)) if len(game) > REVIEW_MOVES)
    seconds = []
    for game in islice(games, count):
        started = time.process_time()
        review(game)
        seconds.append(time.process_time() - started)
    print(
        f"review of {count} FreeCell games of {REVIEW_MOVES} moves:"
        f" median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s"
    )
    return max(seconds) <= REVIEW_SECONDS


def best_lines(catalog: Path) -> bool:
    games = (found.read() for found in find_games(catalog.read_bytes()))
    lines = [game.log.line() for game in games if isinstance(game, ReadGame) and game.log.board.won]
    ratios = [len(review(line, with_choices=False)["best"]) / (len(line) - 1) for line in lines]
    print(
        f"best ÷ the published length, on {len(ratios)} wins:"
        f" median {statistics.median(ratios):.2f},"
        f" from {min(ratios):.2f} to {max(ratios):.2f}, shorter in {sum(r < 1 for r in ratios)}"
    )
    return max(ratios) <= 1


def main() -> int:
    rows = ["freecell", *TARGETS, "review"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(rows)} and best")
    parser.add_argument("--positions", type=int, default=300, help="a tenth for other games")
    parser.add_argument("--games", type=int, default=5, help="for review")
    parser.add_argument("--catalog", type=Path, help="a file of solutions, for best")
    options = parser.parse_args()
    met = []
    for row in options.rows or [*rows, *(["best"] if options.catalog else [])]:
        if row == "freecell":
            met.append(positions(row, islice(careless_positions(1), options.positions)))
        elif row in TARGETS:
            numbers = range(1, options.positions // 10 + 1)
            met.append(positions(row, (careless_position(row, number) for number in numbers)))
        elif row == "review":
            met.append(reviews(options.games))
        elif row == "best" and options.catalog:
            met.append(best_lines(options.catalog))
        else:
            parser.error(f"There is no row {row}, or it needs --catalog.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
