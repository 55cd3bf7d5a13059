"""A row of columns with other piles at its sides, as Klondike and Spider lie in a picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from games.pictures.deck import height_of
from games.pictures.layout import CAPTION, EDGE, LEAST_STRIP, STRIP, Point, column_pitch
from games.rules import Card
from games.rules.columns import ColumnBoard

# In card widths: the strip that shows of a face-down card, and the height that the sides need.
_DOWN_STRIP, _SIDE_HEIGHT = 0.1, 5.9


@dataclass(frozen=True, slots=True)
class ColumnLayout:
    """Places the columns. A subclass adds the piles at the sides."""

    ACROSS: ClassVar[float]
    """The width of the whole table, counted in columns."""
    FIRST_COLUMN: ClassVar[float]

    size: Point
    card_width: int

    @classmethod
    def fitting(cls, size: Point, boards: Sequence[ColumnBoard]) -> Self:
        """The largest cards that leave every face-up card of the longest column readable."""
        covered = max(
            down * _DOWN_STRIP + (len(column) - down - 1) * LEAST_STRIP
            for board in boards
            for column, down in zip(board.columns, board.down, strict=True)
        )
        width, height = size[0] - 2 * EDGE, size[1] - EDGE - CAPTION
        fits = min(width / (1.08 * cls.ACROSS), height / max(_SIDE_HEIGHT, 1.45 + covered))
        return cls(size, int(fits))

    def place(self, across: float, down: float = 0) -> Point:
        """`across` counts columns from the left, and `down` card widths from the top."""
        pitch = column_pitch(self.size[0], self.card_width, self.ACROSS)
        middle = self.size[0] / 2 + (across - (self.ACROSS - 1) / 2) * pitch
        return round(middle - self.card_width / 2), EDGE + round(down * self.card_width)

    def column(self, index: int) -> Point:
        return self.place(self.FIRST_COLUMN + index)

    def column_cards(self, board: ColumnBoard) -> Iterator[tuple[Card, Point]]:
        down_strip = _DOWN_STRIP * self.card_width
        for index, (cards, down) in enumerate(zip(board.columns, board.down, strict=True)):
            x, y = self.column(index)
            room = self.size[1] - CAPTION - y - height_of(self.card_width) - down * down_strip
            strip = min(STRIP * self.card_width, room / max(1, len(cards) - down - 1))
            for depth, card in enumerate(cards):
                offset = min(depth, down) * down_strip + max(0, depth - down) * strip
                yield card, (x, y + round(offset))
