import subprocess

import pytest

from games.notation import Unreadable, find_games, write_board
from games.rules import deal
from tests.notation.games import read_one, wander
from tests.support.programs import require


def fc_solve(board, *flags):
    program = require("fc-solve", package="freecell-solver-bin")
    command = [program, "-l", "lg", *flags]
    return subprocess.run(command, input=write_board(board), capture_output=True, text=True).stdout


@pytest.mark.parametrize("notation", ["-sn", "-snx"])
@pytest.mark.parametrize("number", [1, 617, 2**32 + 5])
def test_what_fc_solve_prints_for_our_board_wins_the_deal(number, notation):
    assert read_one(fc_solve(deal(number), "-m", notation), deal=number).log.status == "won"


@pytest.mark.parametrize("flags", ["", "-m", "-p -t -sam", "-p -t -sam -snx"])
def test_its_step_by_step_output_is_refused_and_not_taken_for_many_boards(flags):
    with pytest.raises(Unreadable, match="Run it with `-m -snx`"):
        find_games(fc_solve(deal(1), *flags.split()).encode(), deal=1)


@pytest.mark.parametrize("seed", range(8))
def test_fc_solve_sees_a_position_from_mid_game_as_we_do(seed):
    board = wander(seed, 25, number=seed + 1).board
    printed = fc_solve(board, "-p", "-t", "-s", "-i", "-mi", "1")
    start = printed.index("Foundations:")
    seen = read_one("\n".join(printed[start:].splitlines()[:10])).log.start
    # It prints columns and cells in an order of its own.
    assert sorted(seen.columns) == sorted(board.columns)
    assert (set(seen.cells), seen.foundations) == (set(board.cells), board.foundations)
