"""A column as a linked list that positions share, with all that the search asks worked out once."""

from games.solver.bits import Cards
from games.solver.freecell import weights
from games.solver.freecell.deck import FLOOR, TAKES


class Column:
    """A bare `Column()` is empty. `topped` makes a longer one, and leaves this one as it was."""

    __slots__ = ("cards", "cost", "disorder", "lowest", "rest", "run", "takes", "top")

    def __init__(self) -> None:
        self.top: int = FLOOR
        self.rest: Column = self
        self.cards: Cards = 0
        self.run: Cards = 0
        """The cards at the exposed end that are in sequence."""
        self.takes: Cards = 0
        """The cards that build on the top one."""
        self.disorder: Cards = 0
        """The cards that do not build on the one beneath. No move adds to them."""
        self.lowest = 13
        """The lowest rank in the column."""
        self.cost = 0.0

    def topped(self, card: int) -> "Column":
        bit, rank = 1 << card, card >> 2
        column = object.__new__(Column)
        column.top, column.rest, column.takes = card, self, TAKES[card]
        column.cards = self.cards | bit
        column.lowest = rank if rank < self.lowest else self.lowest
        column.run, column.disorder = bit, self.disorder
        cost = self.cost + weights.CARD_OUT
        if self.takes & bit:
            column.run |= self.run
            if rank > self.lowest:
                cost += weights.BURYING_RUN
        elif self.cards:
            column.disorder |= bit
            cost += weights.OUT_OF_SEQUENCE + weights.BURIED_RANK * (rank - column.lowest)
        else:
            cost += weights.ON_FLOOR[card]
        column.cost = cost
        return column


EMPTY = Column()
