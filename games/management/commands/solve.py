import json
import math
import sys
import textwrap
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games import rules
from games.notation import Bounds, Unreadable, has_text_notation, read_board
from games.notation.solutions.moves import write_moves
from games.rules.moves import DRAW
from games.rules.registry import DEFAULT, VARIANTS, variant_of
from games.rules.variant import AnyBoard
from games.solver import Budget, Solution, solve
from games.wording import counted


class Command(BaseCommand):
    help = "Says whether a deal or a board can be won, and how."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        usual = Budget()
        board = parser.add_mutually_exclusive_group(required=True)
        board.add_argument("file", nargs="?", metavar="FILE", help="a board file; - reads stdin")
        board.add_argument("--deal", metavar="N", help="a numbered deal")
        parser.add_argument(
            "--variant",
            choices=list(VARIANTS),
            help=f"the game (default: {DEFAULT.name}, or the only one that the file fits)",
        )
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
        file, variant = options["file"], options["variant"]
        board = _deal(options["deal"], variant) if file is None else _board(file, variant)
        solution = solve(board, Budget(options["seconds"], options["megabytes"]))
        self.stdout.write(_as_json(solution) if options["json"] else _in_words(board, solution))


def _positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number above 0")


def _deal(typed: str, variant: str | None) -> AnyBoard:
    try:
        board: AnyBoard = VARIANTS[variant or DEFAULT.name].deal(rules.read_deal_number(typed))
    except rules.BadDeal as error:
        raise CommandError(error) from None
    return board


def _board(name: str, variant: str | None) -> AnyBoard:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return read_board(file.read(Bounds().bytes + 1), variant=variant)
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}.") from None
    except Unreadable as error:
        raise CommandError(f"{name}: {error}") from None


def _as_json(solution: Solution) -> str:
    return json.dumps(asdict(solution) | {"moves": [move.to_data() for move in solution.moves]})


def _in_words(board: AnyBoard, solution: Solution) -> str:
    if solution.verdict == "lost":
        return f"lost: no position that can be reached is a win ({solution.positions:,} tried)"
    if solution.verdict == "unknown":
        return (
            f"unknown: the budget ran out after {solution.positions:,} positions. "
            "Raise --seconds or --megabytes."
        )
    head = f"winnable in {counted(len(solution.moves), 'move')}"
    if not has_text_notation(board.variant):
        words = ("draw" if move == DRAW else f"{move.card}>{move.to}" for move in solution.moves)
        return f"{head}\n{textwrap.fill(' '.join(words))}"
    steps, reached = [], board
    for move in solution.moves:
        turn = variant_of(board).play(reached, move)
        steps.append(turn.steps[0])
        reached = turn.board
    return f"{head}\n{write_moves(board, steps)}"
