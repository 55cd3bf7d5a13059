"""Spider's columns. Equal columns are one object, which is rated once."""

import random
from typing import NamedTuple

from games.rules.cards import SUITS, Card, rank, suit
from games.solver.spider import weights

RANK = 0b1111
"""A card is its rank, plus 16 for each suit before its own. Twins have the same number."""


def number_of(card: Card) -> int:
    return rank(card) + 16 * SUITS.index(suit(card))


class Column(NamedTuple):
    """Holds a column as its last card and the columns that lie beneath that."""

    key: int
    """128 random bits, so that sums of keys do not collide."""
    cost: float
    top: int
    beneath: "tuple[Column, ...]"
    """What is left after taking one card, two cards, and so on, for each card that can move."""
    size: int
    breaks: int
    """How many cards lie on one that is not a rank higher, or that is face down."""
    disorder: int
    """The key of the column up to the last such card."""


class Columns:
    """Makes the columns of one search, and keeps them."""

    def __init__(self) -> None:
        self._bits = random.Random(0).getrandbits
        self._made: dict[int, Column] = {}
        self.empty = Column(0, 0, 0, (), 0, 0, 0)

    def __len__(self) -> int:
        return len(self._made)

    def of(self, cards: tuple[Card, ...], down: int) -> Column:
        """Each card is made face up, which it is by the time that it is the last."""
        column = self.empty
        for index, card in enumerate(cards):
            column = self.extended(column, number_of(card), 1, on_face_down=0 < index <= down)
        return column

    def extended(self, column: Column, top: int, count: int, on_face_down: bool = False) -> Column:
        """The column with a run of `count` cards on it, of which `top` is the last."""
        name = column.key << 11 | on_face_down << 10 | count << 6 | top
        made = self._made.get(name)
        if made is None:
            if count > 1:
                made = self.extended(self.extended(column, top + 1, count - 1), top, 1)
            else:
                made = self._with_card(column, top, on_face_down)
            self._made[name] = made
        return made

    def _with_card(self, column: Column, card: int, on_face_down: bool) -> Column:
        key, cost, breaks, disorder = self._bits(128), column.cost, column.breaks, column.disorder
        beneath: tuple[Column, ...] = (column,)
        rise = (card & RANK) - (column.top & RANK)
        if not column.size:
            cost += weights.ON_FLOOR[card & RANK]
        elif rise != -1 or on_face_down:
            cost += weights.out_of_sequence(breaks, rise, card & RANK, on_face_down)
            breaks, disorder = breaks + 1, column.key + card
        elif card + 1 == column.top:
            beneath += column.beneath
        else:
            cost += weights.OTHER_SUIT
        return Column(key, cost, card, beneath, column.size + 1, breaks, disorder)
