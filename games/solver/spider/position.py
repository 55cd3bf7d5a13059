"""A Spider position. A move is a run and a column: `pack_run` says how the run is written."""

from operator import mul
from typing import Self

from games.rules.cards import KING
from games.rules.spider.board import COLUMNS, Board
from games.solver.spider.columns import RANK, Column, ColumnCache, number_of

DRAW = -1
"""Stands for the run in a draw, whose place is the size of the stock before it."""

_IN_ORDER = tuple(3**index for index in range(len(COLUMNS)))
_ANY_ORDER = (1,) * len(COLUMNS)


def pack_run(top: int, count: int, source: int) -> int:
    """The last `count` cards of column `source`, which ends in `top`."""
    return top << 8 | count << 4 | source


def unpack_run(run: int) -> tuple[int, int, int]:
    return run >> 8, run >> 4 & 15, run & 15


class Position:
    """Holds the columns, and the stock with its next card first."""

    __slots__ = ("cache", "columns", "factors", "key", "stock")

    def __init__(self, cache: ColumnCache, columns: list[Column], stock: tuple[int, ...]) -> None:
        self.cache, self.columns, self.stock = cache, columns, stock
        self.factors = _IN_ORDER if stock else _ANY_ORDER
        """Each column's weight in the key. Their order matters only while cards are to come."""
        self.key: int = sum(map(mul, [column.key for column in columns], self.factors), len(stock))

    @classmethod
    def of(cls, board: Board, cache: ColumnCache) -> Self:
        columns = list(map(cache.of, board.columns, board.down))
        return cls(cache, columns, tuple(map(number_of, reversed(board.stock))))

    @property
    def won(self) -> bool:
        return not self.key

    def can_draw(self) -> bool:
        sizes = [column.size for column in self.columns]
        return bool(self.stock) and (all(sizes) or sum(sizes) < len(COLUMNS))

    def allows(self, run: int, place: int) -> bool:
        if run == DRAW:
            return place == len(self.stock) and self.can_draw()
        top, count, source = unpack_run(run)
        column, target = self.columns[source], self.columns[place]
        fits = not target.size or target.top & RANK == (top & RANK) + count
        return fits and source != place and column.top == top and count <= len(column.beneath)

    def after(self, run: int, place: int) -> "Position":
        columns, stock, extended = self.columns.copy(), self.stock, self.cache.extended
        if run == DRAW:
            for index, card in enumerate(stock[: len(COLUMNS)]):
                columns[index] = extended(columns[index], card, 1)
            stock = stock[len(COLUMNS) :]
        else:
            top, count, source = unpack_run(run)
            columns[source] = columns[source].beneath[count - 1]
            columns[place] = extended(columns[place], top, count)
        for index, column in enumerate(columns):
            while len(column.beneath) == KING:
                column = columns[index] = column.beneath[-1]
        return Position(self.cache, columns, stock)
