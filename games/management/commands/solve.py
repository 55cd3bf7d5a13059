import json
import math
import sys
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games import rules
from games.notation import Bounds, Unreadable, read_board
from games.notation.solutions.moves import write_moves
from games.plurals import counted
from games.rules.registry import DEFAULT, variant_of
from games.rules.variant import AnyBoard
from games.solver import Budget, Solution, solve


class Command(BaseCommand):
    help = "Says whether a deal or a board can be won, and how."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        usual = Budget()
        board = parser.add_mutually_exclusive_group(required=True)
        board.add_argument("file", nargs="?", metavar="FILE", help="a board file; - reads stdin")
        board.add_argument("--deal", metavar="N", help="a numbered deal")
        parser.add_argument(
            "--seconds",
            type=_positive,
            default=usual.seconds,
            help="the most processor time to search for (default: %(default)s)",
        )
        parser.add_argument(
            "--megabytes",
            type=_positive,
            default=usual.megabytes,
            help="the most memory to search with (default: %(default)s)",
        )
        parser.add_argument(
            "--json", action="store_true", help="print the verdict and moves as JSON"
        )

    def handle(self, *args: str, **options: Any) -> None:
        board = _deal(options["deal"]) if options["file"] is None else _board(options["file"])
        solution = solve(board, Budget(options["seconds"], options["megabytes"]))
        self.stdout.write(
            json.dumps(asdict(solution)) if options["json"] else _in_words(board, solution)
        )


def _positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number above 0")


def _deal(typed: str) -> AnyBoard:
    try:
        board: AnyBoard = DEFAULT.deal(rules.read_deal_number(typed))
    except rules.BadDeal as error:
        raise CommandError(error) from None
    return board


def _board(name: str) -> AnyBoard:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return read_board(file.read(Bounds().bytes + 1))
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}.") from None
    except Unreadable as error:
        raise CommandError(f"{name}: {error}") from None


def _in_words(board: AnyBoard, solution: Solution) -> str:
    if solution.verdict == "lost":
        return f"lost: no position that can be reached is a win ({solution.positions:,} tried)"
    if solution.verdict == "unknown":
        return (
            f"unknown: the budget ran out after {solution.positions:,} positions. "
            "Raise --seconds or --megabytes."
        )
    steps, reached = [], board
    for move in solution.moves:
        turn = variant_of(board).play(reached, move)
        steps.append(turn.steps[0])
        reached = turn.board
    return f"winnable in {counted(len(steps), 'move')}\n{write_moves(board, steps)}"
