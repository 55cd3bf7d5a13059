"""A proof is only as good as the list of moves, so the solver's is held to the rules'."""

import random

import pytest

from benchmarks.careless import careless_game
from games.rules import DECK, HOME, Board, Move, deal, legal_moves, play
from games.rules.freecell.moves import check, take
from games.solver.bits import each
from games.solver.freecell.deck import NUMBER, cards_of, returnable, spent
from games.solver.freecell.options import options
from games.solver.freecell.position import Position, cards_at_home
from tests.solver.boards import scattered


def settled(board):
    while ready := [
        card for _, card in board.exposed() if spent(cards_at_home(board)) >> NUMBER[card] & 1
    ]:
        board = take(board, check(board, Move(ready[0], HOME)))
    return board


def boards_of(seed):
    chance = random.Random(seed)
    for start in (deal(seed), scattered(chance, most_home=7), scattered(chance, most_home=10)):
        for board in map(settled, [start, *careless_game(start, chance)[::3]]):
            if not board.won:
                yield board


@pytest.mark.parametrize("seed", range(1, 16))
def test_the_solver_reaches_exactly_the_positions_that_the_rules_reach(seed):
    for board in boards_of(seed):
        position = Position.of(board)
        by_rules = {Position.of(take(board, check(board, move))).key for move in legal_moves(board)}
        by_solver = {position.after(card, place).key for *_, card, place in options(position)}
        assert by_solver - {position.key} == by_rules - {position.key}, board.pack()


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_plan_may_make_exactly_the_moves_that_the_search_may(seed):
    for board in boards_of(seed):
        position = Position.of(board)
        allowed = {
            (card, place)
            for card in range(52)
            for place in range(55)
            if position.allows(card, place) and position.place_of(card) != place
        }
        assert allowed == {(card, place) for *_, card, place in options(position)}, board.pack()


def test_the_order_of_columns_and_cells_does_not_make_another_position():
    board = play(deal(1), Move("6S", "a")).board
    mirrored = Board(board.columns[::-1], board.cells[::-1], board.foundations)
    assert Position.of(mirrored).key == Position.of(board).key != Position.of(deal(1)).key


def names(cards):
    return {DECK[card] for card in each(cards)}


def test_a_card_stays_out_while_one_that_could_come_back_onto_it_is_of_use():
    # Autoplay would send the 5H home. But the 4C may come back onto it, to hold the 3D.
    home = cards_of(["AC", "2C", "3C", "4C", "AS", "2S", "3S", "4S", "AH", "2H", "3H", "4H"])
    home |= cards_of(["AD", "2D"])
    assert "5H" not in names(spent(home))
    assert names(returnable(home)) == {"4C", "4S"}

    home |= cards_of(["3D"])
    assert "5H" in names(spent(home))
    assert names(returnable(home)) == set()
