import pytest

from games.rules import BadBoard, IllegalMove, Step
from games.rules.registry import VARIANTS
from tests.rules.layouts import played, pyramid

DEAL_1 = VARIANTS["pyramid"].deal(1)


def test_deal_1_fills_the_rows_from_the_top_and_frees_the_last_and_the_stocks_top():
    assert DEAL_1.pyramid[:3] == ("JD", "2D", "9H")
    assert DEAL_1.free_cards() == ["AS", "AH", "3C", "4C", "5C", "TS", "QH", "4H"]


def test_a_pair_goes_home_and_only_the_pyramids_cards_score():
    board = pyramid("KD 9H 6C", stock="4C 8S", waste="5D")
    turn = played(board, "8S>5D")
    assert turn.steps == (Step("s", "h", ("8S",)), Step("w", "h", ("5D",)))
    assert turn.board.score == board.score
    assert played(turn.board, "9H>4C").board.score == board.score + 10


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("9H>4C", "The 4♣ is covered by the 9♥."),
        ("4C>9H", "The 4♣ is covered by the 9♥."),
        ("9H>2S", "The 9♥ and the 2♠ add up to 11, not 13."),
        ("9H>4D", "Only the top cards of the stock and the waste are free."),
        ("KDh", "Only the top cards of the stock and the waste are free."),
        ("9H>4H", "The 4♥ has already gone home."),
        ("9Hh", "Only a king goes alone. Pair two cards that add up to 13."),
        ("9H>9H", "Pair two cards that add up to 13, or send a king home alone."),
        ("9Hw", "Pair two cards that add up to 13, or send a king home alone."),
    ],
)
def test_a_refusal_says_why(move, message):
    with pytest.raises(IllegalMove) as refusal:
        played(pyramid("4C 9H", stock="4D 2S", waste="KD 3S"), move)
    assert str(refusal.value) == message


def test_the_stock_is_gone_through_three_times():
    second = played(DEAL_1, "> " * 25).board
    assert (second.stock, second.pass_number) == (DEAL_1.stock, 2)
    spent = played(second, "> " * 49).board
    with pytest.raises(IllegalMove, match="last of the three passes"):
        played(spent, ">")


def test_nothing_is_drawn_when_the_stock_and_the_waste_are_empty():
    with pytest.raises(IllegalMove, match="no cards left to draw"):
        played(pyramid("KD"), ">")


def test_the_last_card_of_the_pyramid_wins_whatever_is_left_in_the_stock():
    board = played(pyramid("9H", stock="2S 3S 4C"), "9H>4C").board
    assert (board.won, board.score, board.stock) == (True, 280, ("2S", "3S"))


def test_a_board_has_no_card_on_an_empty_place():
    with pytest.raises(BadBoard, match="Place 1 is empty, but a card still covers it"):
        pyramid("- 9H")
