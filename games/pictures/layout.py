"""What a game provides so that its boards can be drawn."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, TypeAlias

from games.rules import Card, Step
from games.rules.variant import BoardT

Point: TypeAlias = tuple[int, int]

CAPTION = 44
"""The height of the strip that a layout leaves free at the bottom."""
EDGE = 18
# In card widths: the strip of a covered card that shows, and the least that shows rank and suit.
STRIP, LEAST_STRIP = 0.33, 0.275
_WIDEST_PITCH = 1.24


def column_pitch(width: int, card_width: int, places: float) -> float:
    """The distance between neighbouring columns, when `places` of them share the width."""
    return min(_WIDEST_PITCH * card_width, (width - EDGE) / places)


class Slot(NamedTuple):
    """Marks the place of a pile on the table, with a foundation's suit or with a name."""

    point: Point
    suit: str | None = None
    name: str = ""


class Layout(Protocol[BoardT]):
    """Says where everything lies in a picture of one size. A point is a card's top left corner."""

    @property
    def size(self) -> Point: ...

    @property
    def card_width(self) -> int: ...

    def slots(self) -> Iterator[Slot]: ...

    def cards(self, board: BoardT) -> Iterator[tuple[Card, Point]]:
        """Every card, each after those that it covers."""

    def after(self, board: BoardT, step: Step) -> BoardT:
        """The board to draw after one step of a turn."""
