"""Positions for the solver's tests, and a search too plain to be wrong to check it against."""

from games.rules import DECK, SUITS, Board, legal_moves, play
from games.rules.cards import is_red, rank, suit


def wins(board, moves):
    for move in moves:
        board = play(board, move).board
    return board.won


def after(board, *moves):
    for move in moves:
        board = play(board, move).board
    return board


def scattered(chance, *, most_home):
    """Any 52 cards anywhere: uneven foundations, some cells filled, some columns empty."""
    foundations = {name: chance.randint(0, most_home) for name in SUITS}
    cards = [card for card in DECK if rank(card) > foundations[suit(card)]]
    chance.shuffle(cards)
    cells = [cards.pop() if chance.random() < 0.7 else None for _ in range(4)]
    columns = [[] for _ in range(8)]
    used = chance.choice([6, 7, 8, 8])
    for card in cards:
        columns[chance.randrange(used)].append(card)
    return Board.checked(columns, cells, foundations)


def cramped(chance):
    """Full cells, mostly red cards exposed, some cards home: often lost, and soon proved so."""
    foundations = {name: chance.choice([0, 0, 3, 4, 5]) for name in SUITS}
    cards = [card for card in DECK if rank(card) > foundations[suit(card)]]
    cards.sort(key=lambda card: is_red(card) + chance.uniform(0, 1.8))
    return Board.checked([cards[first:-4:8] for first in range(8)], cards[-4:], foundations)


def plain_verdict(board, most):
    """Tries every legal move of the rules, with no pruning. None if that is too many positions."""
    seen, waiting = {likeness(board)}, [board]
    while waiting:
        board = waiting.pop()
        for move in legal_moves(board):
            reached = play(board, move).board
            if reached.won:
                return "winnable"
            if likeness(reached) not in seen:
                seen.add(likeness(reached))
                waiting.append(reached)
        if len(seen) > most:
            return None
    return "lost"


def likeness(board):
    return frozenset(board.columns), frozenset(board.cells)
