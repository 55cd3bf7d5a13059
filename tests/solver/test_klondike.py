"""Klondike's sets of cards are held to the rules, and then its prunes to a search without them."""

import random
from collections import Counter

import pytest

from games.rules.klondike.autoplay import play
from games.rules.klondike.moves import legal_moves
from games.rules.moves import DRAW
from games.rules.registry import unpack_board
from games.solver import Budget, solve
from games.solver.bits import each
from games.solver.klondike.deck import HOME, TABLE, foundations, next_in_suit
from games.solver.klondike.position import Position
from tests.solver.small_boards import played, small_klondike

NEEDS_A_RETURN = (
    "6C9SJHTS/7S9HJCTC/6STD8HTH/7HKCKHQH/6HJDQCKS/9C8CQD/8S7CJS/KDQS//3,3,3,3,3,2,2/5955"
)

pytestmark = pytest.mark.parametrize("variant", ["klondike", "klondike3"])


def every_choice(position):
    exposed, drawable = position.exposed(), position.drawable()
    tops = sum(
        1 << card for card in each(position.home) if not next_in_suit(1 << card) & position.home
    )
    to_table = (position.first | drawable | tops) & position.placeable(exposed)
    to_home = foundations(position.home).wanted & (exposed | drawable)
    return [(card, TABLE) for card in each(to_table)] + [(card, HOME) for card in each(to_home)]


def keys_by_the_rules(start):
    """The positions one move away. Moves between twins are free, as are draws for a stock card."""
    same, waiting, keys = {likeness(start)}, [start], set()
    while waiting:
        board = waiting.pop()
        for move in legal_moves(board):
            if board.waste != start.waste and move != DRAW and move.card not in board.waste:
                continue
            reached = play(board, move).board
            if move != DRAW and Position.of(reached).key != Position.of(board).key:
                keys.add(Position.of(reached).key)
            elif likeness(reached) not in same:
                same.add(likeness(reached))
                waiting.append(reached)
    return keys


def likeness(board):
    return frozenset(board.columns), board.waste


def wins_without_prunes(start, most):
    seen, waiting = {start.key}, [start]
    while waiting and len(seen) <= most:
        position = waiting.pop()
        for reached in (position.moved(*choice) for choice in every_choice(position)):
            if reached.won:
                return True
            if reached.key not in seen:
                seen.add(reached.key)
                waiting.append(reached)
    return None if waiting else False


def test_the_sets_of_cards_have_the_same_moves_as_the_rules(variant):
    chance = random.Random(1)
    for _ in range(8):
        board = small_klondike(variant, chance)
        for _ in range(10):
            if sum(board.down) < 2 or not legal_moves(board):
                break
            position = Position.of(board)
            keys = {position.moved(*choice).key for choice in every_choice(position)}
            assert keys - {position.key} == keys_by_the_rules(board), board.pack()
            board = play(board, chance.choice(legal_moves(board))).board


def test_no_prune_loses_a_win(variant):
    chance, opinions = random.Random(2), Counter()
    for board in (small_klondike(variant, chance) for _ in range(150)):
        if solve(board, Budget(seconds=0)).verdict == "lost":
            wins = wins_without_prunes(Position.of(board), most=1000)
            assert not wins, board.pack()
            opinions[wins] += 1
    assert opinions[False] > 10


def test_a_card_comes_back_when_the_win_needs_it(variant):
    board = unpack_board(f"{variant}:{NEEDS_A_RETURN}")
    line = solve(board).moves
    assert played(board, line).won
    assert any(
        played(board, line[:at]).is_home(move.card) for at, move in enumerate(line) if move != DRAW
    )
