import doctest

import pytest

from games.rules import Move, choices, deal
from games.rules.choices import choice_key, choices_of, same_choice
from games.rules.moves import DRAW, pack_moves
from games.rules.registry import VARIANTS
from tests.rules.boards import NEARLY_WON, after, board
from tests.rules.layouts import klondike, pyramid, spider, wander


def listed(position, *, takes_back=False):
    return pack_moves(each.move for each in choices_of(position) if each.takes_back == takes_back)


def test_the_examples_run():
    assert doctest.testmod(choices) == (0, 3)


def test_which_cell_or_empty_column_a_card_takes_makes_no_difference():
    position = board("3C", "2H 9S", "AC AD AH AS 5D", cells="KH")
    assert listed(position) == "3Cb 9S4 9Sb 5D4 5Db KH4"
    assert same_choice(position, Move("9S", "4"), Move("9S", "8"))
    assert not same_choice(position, Move("9S", "4"), Move("9S", "b"))


def test_a_move_that_is_illegal_or_changes_nothing_agrees_with_none():
    position = after(deal(1), "1a")
    for move in (Move("6S", "b"), Move("JD", "h"), DRAW, Move("TS7", "10")):
        assert choice_key(position, move) is None
        assert not same_choice(position, move, move)


def test_a_move_off_a_foundation_is_marked():
    assert listed(board("2H 3S", "KD 4C 9D", home="AH 2D"), takes_back=True).startswith("2D1 ")


def test_all_the_moves_that_finish_the_game_are_one_choice_and_a_won_game_has_none():
    [win] = [each for each in choices_of(NEARLY_WON) if each.board.won]
    assert not win.takes_back
    assert choices_of(win.board) == []


def test_a_klondike_king_changes_column_only_to_uncover_something():
    assert listed(klondike("KS QH", "JS | KH", stock="KD")) == "QHh KH3 >"


def test_a_pyramid_pair_is_one_choice_either_way_round():
    position = pyramid("KD 9H 4C", stock="2S")
    assert listed(position) == "9H>4C >"
    assert same_choice(position, Move("9H", "4C"), Move("4C", "9H"))


def test_a_spider_run_takes_any_empty_column_and_gains_nothing_by_changing_it():
    assert listed(spider("9S8 | 5S8", "KS8")) == "5S8>3 >"


@pytest.mark.parametrize("name", VARIANTS)
def test_every_legal_move_is_exactly_one_choice_or_changes_nothing(name):
    rules = VARIANTS[name]
    for arrival in wander(name, 617, events=40).arrivals[::4]:
        position = arrival.node.board
        keys = [choice_key(position, each.move) for each in choices_of(position)]
        every = {choice_key(position, move) for move in rules.legal_moves(position)}
        assert len(keys) == len(set(keys))
        assert set(keys) == every - {None}
