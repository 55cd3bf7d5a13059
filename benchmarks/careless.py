"""A simulated player who never looks ahead, as a source of positions from real-looking games."""

import random
from collections.abc import Iterator

from games.rules import CELLS, COLUMNS, HOME, Board, Move, deal, legal_moves, play

LONGEST_GAME = 80


def careless_game(board: Board, chance: random.Random) -> list[Board]:
    """The board after each move, until the player wins, runs out of new moves, or gives up."""
    boards: list[Board] = []
    seen = {_likeness(board)}
    while len(boards) < LONGEST_GAME:
        moves = [move for move in legal_moves(board) if board.pile_of(move.card) != HOME]
        # A weighted shuffle: the more appeal, the likelier to come first.
        moves.sort(key=lambda move: chance.expovariate(_appeal(board, move)))
        after = (play(board, move, autoplay=True).board for move in moves)
        new = next((other for other in after if _likeness(other) not in seen), None)
        if new is None or new.won:
            break
        board = new
        seen.add(_likeness(board))
        boards.append(board)
    return boards


def careless_positions(first_deal: int) -> Iterator[Board]:
    """One position, from anywhere in the game, for each deal from this one on."""
    chance = random.Random(first_deal)
    for number in range(first_deal, 2**31):
        yield chance.choice(careless_game(deal(number), chance))


def _appeal(board: Board, move: Move) -> float:
    if move.to == HOME:
        return 30
    if move.to in CELLS:
        return 1 / board.cells.count(None)
    return 10 if board.columns[COLUMNS.index(move.to)] else 1


def _likeness(board: Board) -> object:
    return frozenset(board.columns), frozenset(board.cells)
