import doctest
import random
import subprocess
import sys
import tracemalloc
from itertools import islice

import pytest

import games.solver
from benchmarks import fc_solve
from benchmarks.careless import careless_positions
from games.rules import HOME, Board, Move, deal, play
from games.solver import Budget, Lead, solve
from games.solver.freecell.deck import CELL
from games.solver.freecell.position import Position
from games.solver.freecell.search import FreeCellSearch
from games.solver.plans import shortened
from tests.solver.boards import after, cramped, plain_verdict, wins
from tests.support.processes import ROOT
from tests.support.programs import require


@pytest.mark.parametrize("number", [1, 24, 617, 1941, 10692, 8_589_934_591])
def test_a_winnable_deal_comes_with_a_line_that_wins(number):
    solution = solve(deal(number))
    assert solution.verdict == "winnable"
    assert wins(deal(number), solution.moves)


def test_lines_are_short_enough_to_follow_and_found_without_wandering():
    solutions = [solve(deal(number)) for number in range(1, 101)]
    assert sum(len(solution.moves) for solution in solutions) < 80 * 100
    assert sum(solution.positions for solution in solutions) < 300 * 100


@pytest.mark.parametrize("number", [146692, 781948])
def test_an_impossible_deal_is_proved_lost(number):
    solution = solve(deal(number))
    assert (solution.verdict, solution.moves) == ("lost", ())


@pytest.mark.parametrize("number", [4266168, 6332629])
def test_a_deal_that_other_solvers_call_impossible_is_won_by_taking_a_card_back(number):
    board, sources = deal(number), []
    for move in solve(board).moves:
        sources.append(board.pile_of(move.card))
        board = play(board, move).board
    assert board.won
    assert HOME in sources


def test_lost_means_that_no_sequence_of_legal_moves_wins():
    chance, proofs = random.Random(1), 0
    for board in (cramped(chance) for _ in range(80)):
        solution = solve(board, Budget(seconds=0))
        if solution.verdict == "lost":
            plain = plain_verdict(board, most=150)
            assert plain != "winnable", board.pack()
            proofs += plain == "lost"
    assert proofs > 20


def test_nothing_that_fc_solve_wins_is_lost():
    require("fc-solve", package="freecell-solver-bin")
    chance = random.Random(2)
    boards = [*islice(careless_positions(50_000), 30), *(cramped(chance) for _ in range(60))]
    lost = [board for board in boards if solve(board).verdict == "lost"]
    assert len(lost) > 10
    assert not [board.pack() for board in lost if fc_solve.wins(board)]


def test_a_won_board_needs_no_move_and_one_that_will_finish_itself_needs_one():
    assert solve(Board(((),) * 8, foundations=(13,) * 4)) == games.solver.Solution("winnable")
    tidy = Board((("KC", "QC"), *((),) * 7), foundations=(11, 13, 13, 13))
    assert solve(tidy).moves == (Move("QC", "h"),)


def test_running_out_of_time_is_unknown_and_never_lost():
    assert solve(deal(11982), Budget(seconds=0)).verdict == "unknown"


def test_the_search_stays_within_its_memory():
    tracemalloc.start()
    try:
        solution = solve(deal(11982), Budget(seconds=600, megabytes=2))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert solution.verdict == "unknown"
    assert peak < 2 * 2**20


def test_a_detour_through_a_cell_is_cut_from_a_plan():
    start = Position.of(deal(1))
    plan = shortened(start, FreeCellSearch(deal(1)).run(Budget()))
    roundabout = next(
        [*plan[:at], (plan[at][0], CELL), *plan[at:]]
        for at, position in enumerate(positions_along(start, plan))
        if plan[at][1] != CELL and position.allows(plan[at][0], CELL)
    )
    assert len(shortened(start, roundabout)) == len(plan)


def positions_along(position, plan):
    for choice in plan:
        yield position
        position = position.after(*choice)


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("number", [1, 2, 617])
def test_following_the_first_move_of_each_answer_wins_without_another_search(number, autoplay):
    board = deal(number)
    solution = solve(board)
    for _ in solution.moves:
        lead = Lead(board, solution.moves)
        board = play(board, solution.moves[0], autoplay=autoplay).board
        if board.won:
            return
        solution = solve(board, lead=lead)
        assert solution.positions == 0
    pytest.fail("The advice went on for longer than its first line.")


def test_a_lead_that_no_longer_wins_is_not_believed():
    start = deal(1)
    stuck = after(start, Move("6S", "a"), Move("9C", "b"), Move("2H", "c"), Move("6H", "d"))
    assert solve(stuck, lead=Lead(start, solve(start).moves)).verdict == "lost"


def test_the_solver_needs_only_the_standard_library():
    script = "from games.rules import deal; from games.solver import solve; solve(deal(1))"
    subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT, check=True)


def test_the_example_in_the_docstring_is_true():
    assert doctest.testmod(games.solver) == (0, 2)
