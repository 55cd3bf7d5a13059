import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.notation import find_games, write_board
from games.rules import Move, deal
from tests.solver.boards import wins
from tests.support.server import freecell


def solve(*arguments):
    out = StringIO()
    call_command("solve", *map(str, arguments), stdout=out)
    return out.getvalue()


def test_a_board_on_stdin_is_solved_without_a_database(tmp_path):
    done = freecell("solve", "-", "--json", data_dir=tmp_path, input=write_board(deal(7)))
    answer = json.loads(done.stdout)
    assert answer["verdict"] == "winnable"
    assert wins(deal(7), [Move(**move) for move in answer["moves"]])
    assert not list(tmp_path.glob("*.sqlite*"))


def test_the_printed_line_is_standard_notation_that_can_be_imported():
    summary, moves = solve("--deal", 4266168).split("\n", 1)
    assert summary == f"winnable in {len(moves.split())} moves"
    [game] = find_games(moves.encode(), deal=4266168)
    assert game.read().log.board.won


def test_a_lost_board_in_a_file_has_no_moves(tmp_path):
    (tmp_path / "board.txt").write_text(write_board(deal(781948)))
    answer = json.loads(solve(tmp_path / "board.txt", "--json"))
    assert (answer["verdict"], answer["moves"]) == ("lost", [])


def test_an_unknown_verdict_says_how_to_search_for_longer():
    assert "Raise --seconds" in solve("--deal", "11,982", "--seconds", 0.001)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "one of the arguments"),
        (["--deal", 0], "A deal is a whole number"),
        (["--deal", 1, "board.txt"], "not allowed with"),
        (["--deal", 1, "--seconds", "nan"], "not a number above 0"),
        (["--deal", 1, "--seconds", "0"], "not a number above 0"),
        (["missing.txt"], "missing.txt: No such file"),
        ([__file__], "test_solve_command.py: "),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(arguments, message):
    with pytest.raises(CommandError, match=message):
        solve(*arguments)
