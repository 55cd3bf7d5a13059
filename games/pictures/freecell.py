"""Where the piles of FreeCell lie in a picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from games.pictures.deck import height_of
from games.pictures.layout import CAPTION, EDGE, LEAST_STRIP, STRIP, Point, Slot, column_pitch
from games.rules import CELLS, COLUMNS, SUITS, Board, Card, Step
from games.rules.building import cards_home
from games.rules.cards import suit
from games.rules.freecell.moves import take


@dataclass(frozen=True, slots=True)
class FreeCellLayout:
    """Lays out eight columns, with the cells on the left and the foundations on the right."""

    size: Point
    card_width: int
    sides: bool
    """Whether cells and foundations are beside the columns, not above them."""

    @classmethod
    def fitting(cls, size: Point, boards: Sequence[Board]) -> Self:
        """The largest cards that leave every card of the longest column readable."""
        longest_column = max(len(column) for board in boards for column in board.columns)
        width, height = size[0] - 2 * EDGE, size[1] - EDGE - CAPTION
        covered = max(longest_column - 1, 6) * LEAST_STRIP
        above = min(width / 8.9, height / (3.05 + covered))
        beside = min(width / 11.2, height / 5.9, height / (1.4 + covered))
        sides = beside > above * 1.1
        return cls(size, int(beside if sides else above), sides)

    def cell(self, index: int) -> Point:
        return self._corner(index, -1)

    def foundation(self, index: int) -> Point:
        return self._corner(index, 1)

    def column(self, index: int) -> Point:
        top = EDGE + (0 if self.sides else round(1.65 * self.card_width))
        return self._across(index - 3.5), top

    def slots(self) -> Iterator[Slot]:
        yield from (Slot(self.column(index)) for index in range(len(COLUMNS)))
        for index, (cell, name) in enumerate(zip(CELLS, SUITS, strict=True)):
            yield Slot(self.foundation(index), suit=name)
            yield Slot(self.cell(index), name=cell)

    def after(self, board: Board, step: Step) -> Board:
        return take(board, step)

    def cards(self, board: Board) -> Iterator[tuple[Card, Point]]:
        yield from ((card, self.foundation(SUITS.index(suit(card)))) for card in cards_home(board))
        for index, card in enumerate(board.cells):
            if card:
                yield card, self.cell(index)
        for index, cards in enumerate(board.columns):
            x, y = self.column(index)
            room = self.size[1] - CAPTION - y - height_of(self.card_width)
            strip = min(int(STRIP * self.card_width), room / max(1, len(cards) - 1))
            yield from ((card, (x, y + round(depth * strip))) for depth, card in enumerate(cards))

    @property
    def _pitch(self) -> float:
        places = len(COLUMNS) + (2.3 if self.sides else 0)
        return column_pitch(self.size[0], self.card_width, places)

    def _across(self, pitches: float) -> int:
        return round(self.size[0] / 2 + pitches * self._pitch - self.card_width / 2)

    def _corner(self, index: int, side: int) -> Point:
        if self.sides:
            return self._across(side * 4.65), EDGE + round(index * 1.5 * self.card_width)
        from_outside = index if side < 0 else len(CELLS) - 1 - index
        return self._across(
            side * (3.5 - from_outside * 1.07 * self.card_width / self._pitch)
        ), EDGE
