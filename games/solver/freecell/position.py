"""A board in the form that the search can change and compare quickly."""

from functools import reduce

from games.rules import DECK, Board
from games.solver.bits import Cards, each
from games.solver.freecell.columns import EMPTY, Column
from games.solver.freecell.deck import (
    CELL,
    EVERY_CARD,
    FLOOR,
    HOME,
    KEY,
    NUMBER,
    Place,
    cards_of,
    returnable,
    spent,
    wanted,
)

CELL_COUNT = 4


class Position:
    """Always settled: every card that no winning line could miss has gone home.

    `key` says what each card lies on, so it does not depend on the order of columns or cells.
    """

    __slots__ = ("cells", "columns", "home", "key")

    def __init__(self, columns: list[Column], cells: Cards, home: Cards, key: int) -> None:
        while going := spent(home):
            before = home
            for card in each(going & cells):
                cells ^= 1 << card
                home |= 1 << card
                key += KEY[card][HOME] - KEY[card][CELL]
            for column in columns:
                if going >> column.top & 1:
                    columns[columns.index(column)] = column.rest
                    home |= 1 << column.top
                    key += KEY[column.top][HOME] - KEY[column.top][column.rest.top]
            if home == before:
                break
        self.columns, self.cells, self.home, self.key = columns, cells, home, key

    @classmethod
    def of(cls, board: Board) -> "Position":
        piles = [[NUMBER[name] for name in column] for column in board.columns]
        cells = cards_of(filter(None, board.cells))
        key = sum(KEY[card][place] for card, place in enumerate(places(board)))
        columns = [reduce(Column.topped, pile, EMPTY) for pile in piles]
        return cls(columns, cells, cards_at_home(board), key)

    @property
    def won(self) -> bool:
        return self.home == EVERY_CARD

    def place_of(self, card: int) -> Place:
        for column in self.columns:
            if column.cards >> card & 1:
                while column.top != card:
                    column = column.rest
                return column.rest.top
        return CELL if self.cells >> card & 1 else HOME

    def allows(self, card: int, place: Place) -> bool:
        bit = 1 << card
        if bit & (self.cells | returnable(self.home)):
            count = 1
        else:
            for column in self.columns:
                if column.run & bit:
                    # Ranks fall along a run, so the cards on this one are the lower bits.
                    count = (column.run & (bit - 1)).bit_count() + 1
                    break
            else:
                return False
        free = CELL_COUNT - self.cells.bit_count()
        if place == HOME:
            return count == 1 and bool(bit & wanted(self.home))
        if place == CELL:
            return count == 1 and free > 0 and not bit & self.cells
        empty = self.columns.count(EMPTY)
        if place == FLOOR:
            return empty > 0 and count <= (free + 1) << (empty - 1)
        for column in self.columns:
            if column.top == place:
                return bool(column.takes & bit) and count <= (free + 1) << empty
        return False

    def after(self, card: int, place: Place) -> "Position":
        """The position after a move, which is not checked."""
        columns, cells, home = self.columns.copy(), self.cells, self.home
        bit = 1 << card
        lifted = []
        if cells & bit:
            cells ^= bit
            source = CELL
        elif home & bit:
            home ^= bit
            source = HOME
        else:
            for column in columns:
                if column.run & bit:
                    break
            index = columns.index(column)
            while column.top != card:
                lifted.append(column.top)
                column = column.rest
            columns[index] = column.rest
            source = column.rest.top

        if place == CELL:
            cells |= bit
        elif place == HOME:
            home |= bit
        else:
            for column in columns:
                if column.top == place:
                    break
            index = columns.index(column)
            column = column.topped(card)
            while lifted:
                column = column.topped(lifted.pop())
            columns[index] = column
        return Position(columns, cells, home, self.key + KEY[card][place] - KEY[card][source])


def cards_at_home(board: Board) -> Cards:
    return sum(
        1 << 4 * rank + suit for suit, top in enumerate(board.foundations) for rank in range(top)
    )


def places(board: Board) -> list[Place]:
    """What each card lies on."""
    found = [HOME] * len(DECK)
    for name in filter(None, board.cells):
        found[NUMBER[name]] = CELL
    for column in board.columns:
        beneath = FLOOR
        for name in column:
            found[NUMBER[name]] = beneath
            beneath = NUMBER[name]
    return found
