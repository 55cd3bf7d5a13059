"""Where the piles of Pyramid lie in a picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from games.pictures.layout import CAPTION, EDGE, Point, Slot
from games.rules import Card, Step
from games.rules.pyramid.board import Board

_ROWS = 7
# In card widths: from one row to the next, and from one card of a row to the next.
_DOWN, _ACROSS = 0.62, 1.1
_PLACES = [(place - row / 2, row) for row in range(_ROWS) for place in range(row + 1)]
_STOCK, _WASTE, _HOME = (-3.3, 0), (-2.2, 0), (3.3, 0)


@dataclass(frozen=True, slots=True)
class PyramidLayout:
    """Has the stock and the waste in the top left corner, and home in the right one."""

    size: Point
    card_width: int

    @classmethod
    def fitting(cls, size: Point, boards: Sequence[Board]) -> Self:
        width, height = size[0] - 2 * EDGE, size[1] - EDGE - CAPTION
        across, down = 2 * _HOME[0] * _ACROSS + 1, (_ROWS - 1) * _DOWN + 1.4
        return cls(size, int(min(width / across, height / down)))

    def slots(self) -> Iterator[Slot]:
        return (Slot(self._point(*place)) for place in (_STOCK, _WASTE, _HOME))

    def after(self, board: Board, step: Step) -> Board:
        return board.after(step)

    def cards(self, board: Board) -> Iterator[tuple[Card, Point]]:
        for pile, place in ((board.stock, _STOCK), (board.waste, _WASTE), (board.home, _HOME)):
            yield from ((card, self._point(*place)) for card in pile)
        places = zip(board.pyramid, _PLACES, strict=True)
        yield from ((card, self._point(*place)) for card, place in places if card)

    def _point(self, across: float, row: int) -> Point:
        left = self.size[0] / 2 + (across * _ACROSS - 0.5) * self.card_width
        return round(left), EDGE + round(row * _DOWN * self.card_width)
