import pytest

from games.rules import BadBoard, History, IllegalMove, Move, Step, tree
from games.rules.moves import DRAW
from games.rules.registry import VARIANTS
from tests.rules.layouts import klondike, played

DEAL_1 = VARIANTS["klondike"].deal(1)


def test_deal_1_is_that_of_pysolfc():
    assert [column[-1] for column in DEAL_1.columns] == ["QH", "TS", "5C", "4C", "3C", "AH", "AS"]
    assert DEAL_1.columns[6] == ("JD", "7C", "5S", "3H", "9D", "JS", "AS")
    assert (DEAL_1.down, DEAL_1.stock[-2:]) == ((0, 1, 2, 3, 4, 5, 6), ("AC", "4H"))
    assert len(DEAL_1.face_down) == 21 + 24


def test_an_uncovered_card_turns_up_and_undo_turns_it_down_again():
    history = History(DEAL_1)
    ahead = history.add(tree.move(history, Move("AS", "h")))
    assert ahead.steps == (Step("7", "h", ("AS",)), Step("7", "7", ("JS",), turned=True))
    assert "JS" not in ahead.node.board.face_down
    assert "JS" in tree.undo(history).node.board.face_down


def test_a_face_down_card_that_fits_under_a_run_does_not_move_with_it():
    board = klondike("9H | 8S 7D", "TC", "9D")
    with pytest.raises(IllegalMove, match="That card is face down"):
        played(board, "9H2")
    assert played(board, "8S3").board.columns[:3] == (("9H",), ("TC",), ("9D", "8S", "7D"))


def test_part_of_a_run_moves():
    assert played(klondike("9H 8S 7D", "8C"), "7D2").board.columns[0] == ("9H", "8S")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("5Hh", "That card is face down."),
        ("8S4", "Only a king can go to an empty column."),
        ("8S2", "The 8♠ cannot go on the 9♣, which takes a red 8."),
        ("8Sh", "The 8♠ is covered by the 7♦."),
        ("9Ch", "The 9♣ cannot go home before the 8♣."),
        ("8D2", "The 8♦ is covered by the 6♣."),
        ("6Cw", "The 6♣ is already there."),
        ("7Ds", "Only a draw puts cards on the stock or the waste."),
        ("3H1", "Only the top card of a foundation can come back."),
    ],
)
def test_a_refusal_says_why(move, message):
    with pytest.raises(IllegalMove) as refusal:
        played(klondike("8S 7D", "9C", stock="5H", waste="8D 6C"), move)
    assert str(refusal.value) == message


def test_one_draw_turns_the_last_two_cards_and_undo_puts_them_back_in_order():
    history = History(klondike("KH", stock="KC KD", waste="KS", variant="klondike3"))
    drawn = history.add(tree.move(history, DRAW)).node.board
    assert (drawn.stock, drawn.waste) == ((), ("KS", "KD", "KC"))
    assert tree.undo(history).node.board.stock == ("KC", "KD")


@pytest.mark.parametrize(("name", "draws"), [("klondike", 24), ("klondike3", 8)])
def test_the_waste_turns_over_any_number_of_times(name, draws):
    board = VARIANTS[name].deal(1)
    assert played(board, "> " * draws).board.waste == board.stock[::-1]
    assert played(board, "> " * (draws + 1) * 5).board == board


def test_nothing_is_drawn_when_the_stock_and_the_waste_are_empty():
    with pytest.raises(IllegalMove, match="no cards left to draw"):
        played(klondike("QS | KS"), ">")


def test_autoplay_sends_home_the_cards_that_it_turns_up():
    board = klondike("2C AD | AC", "9H | 8S", "9D", "AH | 7H", "AS | 7S")
    assert played(board, "8S3").board.score == 0
    turn = played(board, "8S3", autoplay=True)
    assert [step.cards[0] for step in turn.steps if step.to == "h"] == ["AC", "AD", "2C"]


@pytest.mark.parametrize(("name", "score"), [("klondike", 20), ("klondike3", 10)])
def test_autoplay_takes_from_the_waste_only_when_one_card_is_turned(name, score):
    board = klondike("AD AH 9S AS | 8S", "9D", waste="AC", variant=name)
    assert played(board, "8S2", autoplay=True).board.score == score


def test_a_card_that_comes_back_from_home_stays():
    turn = played(klondike("3H | 2D", stock="2S"), "AS1", autoplay=True)
    assert turn.steps == (Step("h", "1", ("AS",)),)


def test_the_game_finishes_itself_only_with_nothing_face_down_or_in_the_waste():
    assert played(klondike("KH QS", "KS"), "KS3").board.won
    assert not played(klondike("KH QS", waste="KS"), "KH3").board.won
    assert not played(klondike("KH | QS", "KS"), "KS3").board.won


@pytest.mark.parametrize(
    ("down", "message"),
    [
        ([0, 0, 2, 3, 4, 5, 6], "In column 2 the 10♠ lies on the face-up 7♥"),
        ([1, 1, 2, 3, 4, 5, 6], "`down` for column 1 must be a whole number from 0 to 0"),
    ],
)
def test_a_board_ends_each_column_in_a_face_up_run(down, message):
    with pytest.raises(BadBoard, match=message):
        VARIANTS["klondike"].from_data(DEAL_1.to_data() | {"down": down})
