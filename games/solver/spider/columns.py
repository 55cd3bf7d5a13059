"""Spider's columns. Equal columns are one object, which is rated once."""

import random
from dataclasses import dataclass

from games.rules.cards import KING, SUITS, Card, rank, suit
from games.solver.spider import weights

RANK = 0b1111
"""A card is its rank, plus 16 for each suit before its own. Twins have the same number."""


def number_of(card: Card) -> int:
    return rank(card) + 16 * SUITS.index(suit(card))


@dataclass(slots=True, eq=False)
class Column:
    """Holds a column as its last card and the columns that lie beneath that."""

    key: int
    """128 random bits, so that sums of keys do not collide."""
    cost: float
    top: int
    beneath: "tuple[Column, ...]"
    """What is left after taking one card, two cards, and so on, for each card that can move."""
    size: int
    sequence: int
    """How many face-up cards at the end descend by one rank each, in any suits."""
    base_key: int
    """Identifies the cards up to and including the first of that sequence."""


class ColumnCache:
    """Makes the columns of one search, and keeps them."""

    def __init__(self) -> None:
        self._bits = random.Random(0).getrandbits
        self._columns: dict[int, Column] = {}
        self.empty = Column(0, 0, 0, (), 0, 0, 0)

    def __len__(self) -> int:
        return len(self._columns)

    def of(self, cards: tuple[Card, ...], down: int) -> Column:
        """Builds a column. Its `down` face-down cards only stop the run that lies on them."""
        column = self.empty
        for index, card in enumerate(cards):
            column = self.extended(column, number_of(card), 1, on_face_down=0 < index <= down)
        return column

    def extended(self, column: Column, top: int, count: int, on_face_down: bool = False) -> Column:
        """The column with a run of `count` cards on it, of which `top` is the last."""
        name = column.key << 11 | on_face_down << 10 | count << 6 | top
        made = self._columns.get(name)
        if made is None:
            if count > 1:
                made = self.extended(self.extended(column, top + 1, count - 1), top, 1)
            else:
                made = self._with_card(column, top, on_face_down)
            self._columns[name] = made
        return made

    def _with_card(self, column: Column, card: int, on_face_down: bool) -> Column:
        cost = column.cost + weights.KING * (card & RANK == KING)
        beneath: tuple[Column, ...] = (column,)
        sequence, base_key = column.sequence + 1, column.base_key
        if not column.size:
            cost += weights.ON_EMPTY_COLUMN
        elif on_face_down or (card & RANK) + 1 != column.top & RANK:
            cost += weights.OUT_OF_SEQUENCE + weights.ON_SEQUENCE * (column.sequence - 1)
            cost += on_face_down * (weights.ON_FACE_DOWN + weights.DEEP_PILE * (column.size - 1))
            sequence, base_key = 1, column.key + card
        elif card + 1 == column.top:
            beneath += column.beneath
        else:
            cost += weights.OTHER_SUIT
        return Column(self._bits(128), cost, card, beneath, column.size + 1, sequence, base_key)
