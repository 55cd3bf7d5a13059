"""Each choice's verdict, held to a search of its own whose line is played through the rules."""

from itertools import islice

import pytest

from benchmarks.careless import careless_positions
from games.rules import deal
from games.rules.choices import choices_of
from games.rules.registry import variant_of
from games.solver import Budget, Solution, solve
from games.solver.choices import Choices, judge_choices
from tests.rules.boards import NEARLY_WON, after
from tests.rules.layouts import OTHER_VARIANTS, endgame, wander
from tests.solver.boards import wins

PATIENT = Budget(seconds=60)


def check(board):
    _, judged = judge_choices(board, solve(board, PATIENT), PATIENT)
    choices = choices_of(board)
    alone = {each.move: solve(each.board, PATIENT).verdict for each in choices}
    assert judged == Choices.listed(choices, alone)
    return judged


def test_careless_freecell_positions_have_the_verdicts_of_their_choices():
    boards = [*islice(careless_positions(1), 8), after(deal(1), "1a 2b 3c")]
    assert any(judged.safe and judged.losing for judged in list(map(check, boards)))


@pytest.mark.parametrize("name", OTHER_VARIANTS)
def test_so_have_the_positions_of_each_other_game(name):
    board, line = endgame(name)
    for move in line[:4]:
        assert check(board).safe
        board = variant_of(board).play(board, move).board


@pytest.mark.parametrize("name", ["klondike3", "pyramid"])
def test_and_those_from_the_middle_of_a_game(name):
    check(wander(name, 3, events=12).current.board)


def test_a_move_off_a_foundation_is_listed_only_when_no_other_is_safe():
    choices = choices_of(NEARLY_WON)
    forward = {each.move for each in choices if not each.takes_back}
    assert set(check(NEARLY_WON).safe) == forward != {each.move for each in choices}
    none_safe = Choices.listed(choices, dict.fromkeys(forward, "lost"))
    assert len(none_safe.losing + none_safe.unknown) == len(choices)


def test_choices_decide_a_position_that_was_unknown():
    solution, _ = judge_choices(deal(1), Solution("unknown"), PATIENT)
    assert wins(deal(1), solution.moves)
    dead_end = after(deal(1), "1a 2b 3c 4d")
    assert judge_choices(dead_end, Solution("unknown"), PATIENT)[0].verdict == "lost"


def test_with_no_time_nothing_is_guessed_and_what_was_known_stays():
    first, *others = (each.move for each in choices_of(deal(11982)))
    known = Choices(losing=(first,))
    solution, judged = judge_choices(deal(11982), Solution("unknown"), Budget(seconds=0), known)
    assert (solution.verdict, judged) == ("unknown", Choices((), (first,), tuple(others)))
    assert Choices.unpack(judged.pack()) == judged
