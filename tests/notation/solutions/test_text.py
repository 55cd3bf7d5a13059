import pytest

from games.notation import Bounds, Unreadable, files, find_games
from games.notation.solutions import readings
from games.rules import deal
from tests.notation.games import COLUMNS_OF_DEAL_1, ENDGAME, ENDGAME_WIN, read_all, read_one

# Moving the run in column 1 off the 7♣ wins. The cells are full, and three columns are empty.
BURIED = """\
Foundations: H-6 C-6 D-6 S-6
Freecells: KC KD KH KS
: 7C {run}
: QC QD QH QS JC JD JH JS
: TC TD TH 9C 9D 9S
: 8C 8D 8H 7D 7H 7S
: {rest}
:
:
:
"""
BURIED_UNDER_THREE = BURIED.format(run="TS 9H 8S", rest="")

# The first move has to be of two cards, and the last of three.
ODD_COUNTS = ENDGAME + "15 5a 5b 15 26"
# A run goes to and fro between empty columns, and each time any part of it might.
MAZE = ENDGAME + "35 46 57 68 75 86 57 68 a1\n\n"


def counts(game):
    return [len(event.arrival.steps[0].cards) for event in game.log.events[1:]]


def test_a_bare_move_to_an_empty_column_is_first_taken_as_one_card():
    game = read_one(BURIED_UNDER_THREE + "15 16 17")
    assert (game.log.status, counts(game), game.note) == ("won", [1, 1, 1], "")


def test_a_count_is_hexadecimal():
    board = "Founds: H-2 C-2 D-2 S-2\n: QS JH TS 9H 8S 7H 6S 5H 4S 3H\n"
    board += ": 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 3D 4D 5D 6D 7D 8D 9D TD JD QD KD\n"
    board += ": 3S 4H 5S 6H 7S 8H 9S TH JS QH KS KH\n" + ":\n" * 5
    assert counts(read_one(board + "14va")) == [10]


def test_published_solutions_leave_out_the_automatic_moves():
    game = read_one("#1\n6a 6b 6b")
    assert game.log.board.foundations == (2, 0, 0, 1)
    assert game.note == "Read with autoplay. Every move is legal, but the game is not won."


def test_old_catalogs_move_as_much_of_a_run_as_the_cells_allow():
    game = read_one(ENDGAME + "15 26")
    assert (game.log.status, game.note) == ("won", "Read with autoplay.")


def test_newer_catalogs_move_as_much_as_the_empty_columns_allow_too():
    game = read_one(BURIED_UNDER_THREE + "15")
    assert (game.log.status, counts(game)) == ("won", [3])
    assert "whole runs" in game.note


def test_counts_that_follow_no_rule_are_worked_out():
    game = read_one(ODD_COUNTS)
    assert (game.log.status, counts(game)) == ("won", [2, 1, 1, 1, 3])
    assert "worked out" in game.note


def test_backtracking_stops_at_its_budget_and_spares_the_next_game(monkeypatch):
    monkeypatch.setattr(readings, "GAME_SHARE", 0)
    refused, won = read_all(MAZE + ODD_COUNTS)
    assert refused.message.startswith("Move 9, `a1`: cell a is empty. There were too many ways")
    assert won.log.status == "won"


def test_games_draw_on_one_budget_for_the_whole_file(monkeypatch):
    monkeypatch.setattr(files, "RetryBudget", lambda: readings.RetryBudget(2000))
    first, *_, last = read_all(MAZE * 12)
    assert first.message == "Move 9, `a1`: cell a is empty."
    assert "too many ways" in last.message


def test_moves_after_the_win_are_ignored():
    game = read_one(ENDGAME + ENDGAME_WIN + " a1 a1")
    assert counts(game) == [3, 3]
    assert game.note == "Move 2 wins, so the moves after it were not played."


def test_a_card_comes_back_off_its_foundation():
    game = read_one("#1\n6a 6b 6h 6h hs3 hcc")
    assert (game.log.board.column("3")[-1], game.log.board.cell("c")) == ("AS", "AC")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("1a 2h", "Move 2, `2h`: the 9♣ cannot go home before the 8♣."),
        ("1a 2a", "Move 2, `2a`: cell a already holds the 6♠."),
        ("b1", "Move 1, `b1`: cell b is empty."),
        ("11", "Move 1, `11`: the 6♠ is already there."),
        ("12", "Move 1, `12`: the 6♠ cannot go on the 9♣, which takes a red 8."),
        ("hs1", "Move 1, `hs1`: the A♠ is not home yet."),
        ("1av2", "Move 1, `1av2`: that is 2 cards, and only 1 can move together."),
        # Without autoplay it is the third move that fails.
        ("6a 6b 6b 1h", "Move 4, `1h`: the 6♠ cannot go home before the 5♠."),
        ("1a 2b\n3c 9d", "Line 3: move 4, `9d`, is not a move."),
        ("1a #N/A 2b", "Line 2: move 2, `#N/A`, is not a move."),
        ("1-to-a 2-to-b", "Line 2: `1-to-a 2-to-b` is not a line of moves."),
    ],
)
def test_a_refusal_names_the_move_and_the_cause(moves, message):
    refused = read_one("#1\n" + moves)
    assert refused.deal == 1
    assert refused.message.startswith(message)


@pytest.mark.parametrize(
    "text",
    [
        "#1 A. Player Attempt: 12\n6a 6b\n6h 6h\n",
        "#1\r\n6A\t6B\t6H\t6H\t\r\n",
        "My solutions\n# 100 games\n\nGame #1\n\n6a, 6b, 6h, 6h.\n\nNot my best.\n",
        "ms1\n1. 6a 2. 6b (the ace!) 3. 6h 4. 6h # so far\n",
        "My solution to game #1:\n6a 6b 6h 6h",
        "# My solution to game 1\n6a 6b\n// as in game 5\n6h 6h",
        "I won deal 1 like this: 6a 6b 6h 6h",
        "> #1\n> 6a 6b\n>\n> 6h 6h",
        "**Game 1**\n`6a` '6b' \u20186h\u2019 “6h”",
        "#1\n1.6a 2.6b\n3) 6h\nMove 4: 6h",
        "#1\n1-2: 6-a 6->b\n3-4: 6 → h, 6 to h",
        "#1\n- 6a\n- 6b\n* 6h\n• 6h",
        "#1\n6a-6b-6h-6h",
        "#1\n2026-12-25\nMoves: 77\nMoves: 6a! 6b?! 6F 6f*",
        "#1: 6a 6b 6h 6h",
        "#1 by me 6a 6b 6h 6h",
        "1\n6a 6b 6h 6h",
        '"#1",,,\n"6a","6b","6h","6h"\n',
    ],
)
def test_a_solution_reads_the_same_however_it_is_set_out(text):
    game = read_one(text)
    assert (game.log.deal, game.log.board.score, len(game.log.events)) == (1, 20, 5)


@pytest.mark.parametrize(
    ("header", "number"),
    [
        ("#11,982", 11982),
        ("#11 982", 11982),
        ("#11 100 moves", 11),
        ("FreeCell 617", 617),
        ("FreeCell 1", 1),
        ("Deal 617 (2nd try)", 617),
    ],
)
def test_a_header_gives_the_number_as_people_type_it(header, number):
    assert read_one(header + "\n1a").log.start == deal(number)


def test_one_bad_game_does_not_stop_a_catalog():
    games = read_all("#1\n1a\n#0\n1a\n#1 again\n1h\n\n#2\n2c\n#3\n")
    assert [getattr(game, "error", None) or game.log.deal for game in games] == [
        *(1, "bad_message", "illegal_move", 2, 3)
    ]


def test_moves_without_a_header_need_the_deal_beside_them():
    raw = "-=-=-=-\n\n6a 6b \n\nTotal number of states checked is 12.\n"
    assert read_one(raw).message.startswith("Line 3: these moves name no deal.")
    assert read_one(raw, deal=1).log.board.cells == ("3D", "2C", None, None)
    assert read_one("#2\n1a", deal=1).log.deal == 2
    assert read_one("deal-1.txt\n1a", deal=1).log.deal == 1


def test_a_file_that_disagrees_with_the_deal_field_says_so():
    assert read_one("#2\n1a", deal=1).note.startswith("The file names deal 2, so the number given")
    assert "a board of its own" in read_one(ENDGAME, deal=1).note
    same = read_one(COLUMNS_OF_DEAL_1, deal=1)
    assert (same.log.deal, same.note) == (1, "")
    assert "given" not in read_one("#1\n1a", deal=1).note


def test_microsofts_negative_deals_are_refused_by_name():
    assert "deal -1 is one that Microsoft laid out" in read_one("#-1\n1a", deal=1).message


def test_moves_under_an_unknown_heading_are_not_added_to_the_game_above():
    won, refused = read_all(ENDGAME + ENDGAME_WIN + "\n\nPartie Nr. 5\n1a 2b\n")
    assert won.log.status == "won"
    assert "name no deal" in refused.message


def test_moves_that_look_like_cards_follow_a_whole_board():
    game = read_one(COLUMNS_OF_DEAL_1.lower() + "6c 6d\n6h\n")
    assert game.log.board.cells == (None, None, "3D", "2C")


def test_a_game_longer_than_the_limit_is_refused():
    assert len(read_one("#1\n1a ab ba", bounds=Bounds(events=4)).log.events) == 4
    assert read_one("#1\n1a ab ba ab", bounds=Bounds(events=4)).error == "limit_reached"


@pytest.mark.parametrize(
    ("data", "fault", "message"),
    [
        (b"#1\n1a\n" * 2001, "limit_reached", "at most 2,000 games"),
        ((b"#1\n" + b"1a a1 " * 4500 + b"\n") * 17, "limit_reached", "at most 150,000 events"),
        (b" " * (10 * 2**20 + 1), "limit_reached", "at most 10,485,760 bytes"),
        (b" \n", "bad_message", "empty"),
        (b"Dear diary", "bad_message", "no board, solution or record"),
        (b"PK\x03\x04", "bad_message", "not a text file"),
    ],
    ids=["games", "events", "bytes", "empty", "prose", "archive"],
)
def test_a_fault_of_the_whole_file_is_found_before_any_game_is_read(data, fault, message):
    with pytest.raises(Unreadable, match=message) as caught:
        find_games(data)
    assert caught.value.fault == fault
