"""Where the piles of Spider lie in a picture."""

from collections.abc import Iterator

from games.pictures.columns import ColumnLayout
from games.pictures.layout import STRIP, Point, Slot
from games.rules import RANKS, Card, Step
from games.rules.spider.board import COLUMNS, Board

# In card widths: what shows of each draw that is left, and how far down the finished runs begin.
_DRAW_STRIP, _HOME = 0.1, 2.15


class SpiderLayout(ColumnLayout):
    """Has the stock on the left of the columns, and the finished runs under it."""

    ACROSS = len(COLUMNS) + 1.3
    FIRST_COLUMN = 1.3

    def slots(self) -> Iterator[Slot]:
        yield from (Slot(self.place(0)), Slot(self.place(0, _HOME)))
        yield from (Slot(self.column(index)) for index in range(len(COLUMNS)))

    def after(self, board: Board, step: Step) -> Board:
        return board.after(step)

    def cards(self, board: Board) -> Iterator[tuple[Card, Point]]:
        for depth, card in enumerate(board.stock):
            yield card, self.place(0, depth // len(COLUMNS) * _DRAW_STRIP)
        for depth, card in enumerate(board.home):
            yield card, self.place(0, _HOME + depth // len(RANKS) * STRIP)
        yield from self.column_cards(board)
