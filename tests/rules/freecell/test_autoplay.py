import pytest

from games.rules import GameOver, Move, deal, play
from tests.rules.boards import NEARLY_WON, after, board


def test_autoplay_is_off_unless_asked_for():
    assert after(deal(1), "6a 6b").score == 0


def test_a_move_and_what_it_frees_are_one_turn():
    turn = play(after(deal(1), "6a"), Move("2C", "b"), autoplay=True)
    assert [(step.source, step.to, *step.cards) for step in turn.steps] == [
        ("6", "b", "2C"),
        ("6", "h", "AC"),
        ("6", "h", "AS"),
        ("b", "h", "2C"),
    ]
    assert turn.board.score == 30


def test_a_card_taken_off_a_foundation_stays_off():
    position = play(after(deal(1), "6a 6b", autoplay=True), Move("AS", "3"), autoplay=True).board
    assert position.score == 20
    assert position.column("3")[-1] == "AS"


@pytest.mark.parametrize(("home", "goes"), [("4H 4C 4S", True), ("4H 4C 3S", False)])
def test_a_card_waits_for_both_of_the_other_colour(home, goes):
    position = play(board("5H", "9D", "KC", home=home), Move("9D", "a"), autoplay=True).board
    assert (position.pile_of("5H") == "h") is goes


def test_the_game_finishes_itself_when_no_card_lies_on_a_lower_one():
    position = board("KS KH QS QH", "KD QD", "KC", "JC QC", home="TC JD JH JS")
    turn = play(position, Move("QC", "a"))
    assert turn.board.won
    assert turn.board.score == 520
    assert len(turn.steps) == 1 + 9


def test_one_card_on_a_lower_one_keeps_the_game_going():
    assert not play(NEARLY_WON, Move("KS", "a")).board.won


def test_a_won_game_is_final():
    with pytest.raises(GameOver):
        play(play(NEARLY_WON, Move("QS", "a")).board, Move("KS", "1"))
