"""Where the piles of Klondike lie in a picture."""

from collections.abc import Iterator

from games.pictures.columns import ColumnLayout
from games.pictures.layout import STRIP, Point, Slot
from games.rules import SUITS, Card, Step
from games.rules.building import cards_home
from games.rules.cards import suit
from games.rules.klondike.board import COLUMNS, Board

_ROW = 1.5


class KlondikeLayout(ColumnLayout):
    """Has the stock and the waste on the left of the columns, and the foundations on the right."""

    ACROSS = len(COLUMNS) + 2.6
    FIRST_COLUMN = 1.3

    def foundation(self, name: str) -> Point:
        return self.place(self.ACROSS - 1, SUITS.index(name) * _ROW)

    def slots(self) -> Iterator[Slot]:
        yield from (Slot(self.place(0)), Slot(self.place(0, _ROW)))
        yield from (Slot(self.column(index)) for index in range(len(COLUMNS)))
        yield from (Slot(self.foundation(name), suit=name) for name in SUITS)

    def after(self, board: Board, step: Step) -> Board:
        return board.after(step)

    def cards(self, board: Board) -> Iterator[tuple[Card, Point]]:
        yield from ((card, self.place(0)) for card in board.stock)
        squared = max(0, len(board.waste) - board.cards_drawn)
        for depth, card in enumerate(board.waste):
            yield card, self.place(0, _ROW + max(0, depth - squared) * STRIP)
        yield from ((card, self.foundation(suit(card))) for card in cards_home(board))
        yield from self.column_cards(board)
