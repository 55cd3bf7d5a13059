"""Boards and moves written as players write them."""

from games.rules import CELLS, DECK, SUITS, Board, Move, play
from games.rules.cards import rank


def board(*columns, cells="", home=""):
    """The columns given, with every card not named piled up in the last of them.

    `home` names each foundation's top card. Columns that are not given are empty.
    """
    piles = [column.split() for column in columns] + [[] for _ in range(8 - len(columns))]
    held = cells.split() + [None] * (4 - len(cells.split()))
    tops = dict.fromkeys(SUITS, 0) | {card[1]: rank(card) for card in home.split()}
    named = {card for pile in piles for card in pile} | set(held)
    rest = [card for card in DECK if card not in named and rank(card) > tops[card[1]]]
    piles[len(columns) - 1][:0] = rest
    return Board.checked(piles, held, tops)


def exposed_move(position, word):
    """ "6a" moves the exposed card of column 6 to cell a."""
    source, target = word
    return Move(position.cell(source) if source in CELLS else position.column(source)[-1], target)


def after(position, words, *, autoplay=False):
    for word in words.split():
        position = play(position, exposed_move(position, word), autoplay=autoplay).board
    return position


# One move, the queen to anywhere, wins it.
NEARLY_WON = board("JS QS", "KS", home="KC KD KH TS")
