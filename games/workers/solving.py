"""The solver's jobs in a `Worker`. Packed text goes both ways, which costs the server least."""

import gc
import json
from dataclasses import replace
from typing import NamedTuple

from games.rules.moves import pack_moves, unpack_moves, unpack_steps
from games.rules.registry import VARIANTS, unpack_board
from games.solver import Budget, Lead, Solution, Verdict, solve
from games.solver.choices import Choices, judge_choices
from games.solver.registry import GRADERS
from games.solver.shortening import Line, line_played, shortened_win, shortest_win, without_detours

QUICK_CHOICES_SECONDS = 0.3
DEEP_CHOICES_SHARE = 0.6
# Nobody waits for the past, but a long game of Spider would take a second for each position.
MOST_UNDECIDED_IN_BACKGROUND = 3
WINS_TRIED = 60
DEAL_SHORTENING_SHARE = 0.5
# Playing a line through the rules a few times is not part of any budget.
SECONDS_PER_MOVE = 0.01


class PackedLine(NamedTuple):
    """Holds a line of a game from its deal, and the solver's wins from some of its positions."""

    start: str
    nodes: list[int]
    """The deal's, then one for each move."""
    turns: list[str]
    """The steps of each move."""
    wins: dict[int, str]
    """By the number of moves made."""


def solve_packed(board: str, budget: Budget, lead: tuple[str, str] | None) -> tuple[Verdict, str]:
    """Returns the verdict and its line. `lead` is a nearby board and a line that wins it."""
    # A search makes many objects and no cycles, so collecting would only cost time.
    gc.disable()
    unpacked_lead = lead and Lead(unpack_board(lead[0]), unpack_moves(lead[1]))
    solution = solve(unpack_board(board), budget, unpacked_lead)
    return solution.verdict, pack_moves(solution.moves)


def choices_packed(
    board: str, verdict: Verdict, line: str, known: str, budget: Budget
) -> tuple[Verdict, str, str]:
    """Returns the verdict, its line and the choices. `known` is what an earlier search found."""
    gc.disable()
    solution, choices = judge_choices(
        unpack_board(board),
        Solution(verdict, unpack_moves(line)),
        budget,
        Choices.unpack(known) if known else None,
    )
    return solution.verdict, pack_moves(solution.moves), choices.pack()


def choice_budgets(budget: Budget) -> tuple[Budget, Budget]:
    """Divides a position's budget into a quick search of all its choices, and a deep one."""
    deep = DEEP_CHOICES_SHARE * budget.seconds
    quick = min(QUICK_CHOICES_SECONDS, budget.seconds - deep)
    return replace(budget, seconds=quick), replace(budget, seconds=deep)


def deserves_deep_search(verdict: Verdict, choices: Choices, *, is_background: bool) -> bool:
    """A position that beat the whole budget has no choices that a part of it would decide."""
    undecided = len(choices.unknown)
    if verdict == "unknown" or not undecided:
        return False
    return not is_background or undecided <= MOST_UNDECIDED_IN_BACKGROUND


def wins_to_try(winnable: list[int]) -> list[int]:
    """Picks the positions of a line from which the best win is looked for, evenly spread."""
    return winnable[:: len(winnable) // WINS_TRIED + 1]


def shorten_packed(packed: PackedLine, seconds: float) -> str:
    """Returns a review's `detours` and `best` as JSON. Each may take `seconds` to look for."""
    start = unpack_board(packed.start)
    line = line_played(start, map(unpack_steps, packed.turns))
    direct, detours = without_detours(line, seconds)
    wins = {done: unpack_moves(win) for done, win in packed.wins.items()}
    best = shortest_win(start, line, direct, wins, seconds)
    stretches = [
        {"from": packed.nodes[each.start], "to": packed.nodes[each.end], "moves": _data(each.plays)}
        for each in detours
    ]
    return json.dumps({"detours": stretches, "best": None if best is None else _data(best)})


def study_deal(variant: str, number: int, budget: Budget) -> str:
    """Returns a deal's verdict, its difficulty and a short win, as JSON."""
    start = VARIANTS[variant].deal(number)
    solution = solve(start, budget)
    line = shortened_win(start, solution.moves, DEAL_SHORTENING_SHARE * budget.seconds)
    grade = GRADERS.get(variant) if line else None
    return json.dumps(
        {"verdict": solution.verdict, "difficulty": grade and grade(start), "line": _data(line)}
    )


def most_seconds(packed: PackedLine, seconds: float) -> float:
    """The processor time after which `shorten_packed` must have failed."""
    return 2 * seconds + SECONDS_PER_MOVE * len(packed.turns)


def _data(line: Line) -> list[dict[str, object]]:
    return [play.move.to_data() | {"autoplay": play.autoplay} for play in line]
