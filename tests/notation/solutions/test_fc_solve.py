import subprocess

import pytest

from games.notation import write_board
from games.rules import deal
from tests.notation.games import read_all, read_one, wander
from tests.support.programs import require


def fc_solve(board, *flags):
    program = require("fc-solve", package="freecell-solver-bin")
    command = [program, "-l", "lg", *flags]
    return subprocess.run(command, input=write_board(board), capture_output=True, text=True).stdout


@pytest.mark.parametrize("notation", ["-sn", "-snx"])
@pytest.mark.parametrize("number", [1, 617, 2**32 + 5])
def test_what_fc_solve_prints_for_our_board_wins_the_deal(number, notation):
    assert read_one(fc_solve(deal(number), "-m", notation), deal=number).log.status == "won"


@pytest.mark.parametrize("flags", ["", "-m", "-p", "-sam", "-p -t -sam -sel", "-p -t -sam -snx"])
def test_its_step_by_step_output_is_the_same_game(flags):
    expected = read_one(fc_solve(deal(1), "-m", "-snx"), deal=1).log.events
    printed = fc_solve(deal(1), *flags.split())
    assert read_one(printed, deal=1).log.events == expected
    games = read_all((write_board(deal(1)) + printed) * 2)
    assert [game.log.events for game in games] == [expected] * 2


def test_a_position_that_no_move_leads_to_is_refused():
    steps = fc_solve(deal(1), "-p").split("=" * 20)
    assert "no one move leads" in read_one(("=" * 20).join(steps[:2] + steps[3:])).message


@pytest.mark.parametrize("seed", range(8))
def test_fc_solve_sees_a_position_from_mid_game_as_we_do(seed):
    board = wander(seed, 25, number=seed + 1).board
    printed = fc_solve(board, "-p", "-t", "-s", "-i", "-mi", "1")
    start = printed.index("Foundations:")
    seen = read_one("\n".join(printed[start:].splitlines()[:10])).log.start
    # It prints columns and cells in an order of its own.
    assert sorted(seen.columns) == sorted(board.columns)
    assert (set(seen.cells), seen.foundations) == (set(board.cells), board.foundations)
