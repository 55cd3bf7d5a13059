"""A Klondike position as sets of cards.

A run can always move between siblings and back, so it does not matter which of the two it lies on.
It is enough to know which cards are face up, and which of those are the first of their column.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Self

from games.rules.klondike.board import COLUMNS, Board
from games.solver.bits import Cards
from games.solver.klondike.deck import (
    EVERY_CARD,
    FIRST_SIBLINGS,
    HOME,
    KINGS,
    NAMES,
    NUMBER,
    cards_of,
    foundations,
    with_siblings,
)


class FixedLayout:
    """Holds what no move changes: the order of the face-down cards, and that of the stock."""

    def __init__(self, board: Board) -> None:
        self.turns_three = board.cards_drawn > 1
        self.order = tuple(1 << NUMBER[name] for name in (*board.waste, *reversed(board.stock)))
        self.drawn_before = {card: sum(self.order[:at]) for at, card in enumerate(self.order)}
        self.beneath = [0] * len(NAMES)
        for column, down in zip(board.columns, board.down, strict=True):
            for below, above in pairwise(column[: down + 1]):
                self.beneath[NUMBER[above]] = 1 << NUMBER[below]


class Position:
    """Holds the sets. `stock` includes the waste, and `drawn` counts the cards of the waste."""

    __slots__ = ("down", "drawn", "first", "home", "key", "layout", "stock", "up")

    def __init__(
        self, layout: FixedLayout, up: Cards, first: Cards, down: Cards, stock: Cards, drawn: int
    ) -> None:
        if not (layout.turns_three and drawn % 3) or drawn == stock.bit_count():
            # Draws reach the same cards from here as from the start of a pass.
            drawn = 0
        self.layout, self.up, self.first, self.down = layout, up, first, down
        self.stock, self.drawn = stock, drawn
        self.home = EVERY_CARD ^ up ^ down ^ stock
        self.key = (((drawn << 52 | down) << 52 | stock) << 52 | first) << 52 | up

    @classmethod
    def of(cls, board: Board) -> Self:
        runs = [board.face_up(pile) for pile in COLUMNS]
        return cls(
            FixedLayout(board),
            cards_of(name for run in runs for name in run),
            cards_of(run[0] for run in runs if run),
            cards_of(board.face_down - set(board.stock)),
            cards_of(board.stock + board.waste),
            len(board.waste),
        )

    @property
    def won(self) -> bool:
        return self.home == EVERY_CARD

    def exposed(self) -> Cards:
        """The face-up cards that nothing lies on, or whose sibling can take what does."""
        up, built = self.up, self.up ^ self.first
        # Each pair of bits counts the siblings that are face up, less the cards that lie on them.
        bare = up - (up >> 1 & FIRST_SIBLINGS) - (built - (built >> 1 & FIRST_SIBLINGS) << 4)
        return with_siblings(bare) & up

    def placeable(self, exposed: Cards) -> Cards:
        """The cards for which a column has room."""
        return with_siblings(exposed) >> 4 | (KINGS if self.first.bit_count() < len(COLUMNS) else 0)

    def drawable(self) -> Cards:
        """The cards that draws alone can bring to the top of the waste."""
        if self.layout.turns_three:
            return _every_third(self.layout.order, self.stock, self.drawn)
        return self.stock

    def allows(self, card: int, place: int) -> bool:
        piles = foundations(self.home)
        if place == HOME:
            return bool(piles.wanted >> card & 1 and (self.exposed() | self.drawable()) >> card & 1)
        first = self.first
        if KINGS >> card & 1 and not self.layout.beneath[card] & self.down:
            first = 0
        movable = first | self.drawable() | piles.returnable
        return bool((movable & self.placeable(self.exposed())) >> card & 1)

    def after(self, card: int, place: int) -> "Position":
        """The position after a move, and after the safe moves home that follow."""
        return self.moved(card, place).settled()

    def settled(self) -> "Position":
        position = self
        while (card := position.safe_card()) is not None:
            position = position.moved(card, HOME)
        return position

    def safe_card(self) -> int | None:
        """A card that can go home at no risk. When three are turned, none in the stock can."""
        safe = foundations(self.home).safe & ~self.down
        if safe:
            safe &= self.exposed() | (0 if self.layout.turns_three else self.stock)
        return (safe & -safe).bit_length() - 1 if safe else None

    def moved(self, card: int, place: int) -> "Position":
        """The position after that move alone."""
        layout, up, first, down = self.layout, self.up, self.first, self.down
        stock, drawn, bit = self.stock, self.drawn, 1 << card
        if bit & stock:
            stock ^= bit
            drawn = (stock & layout.drawn_before[bit]).bit_count()
        elif bit & first:
            turned = layout.beneath[card] & down
            up, first, down = up | turned, first ^ bit | turned, down ^ turned
        if place == HOME:
            return Position(layout, up & ~bit, first, down, stock, drawn)
        return Position(layout, up | bit, first | bit & KINGS, down, stock, drawn)


@lru_cache(maxsize=16384)
def _every_third(order: tuple[Cards, ...], stock: Cards, drawn: int) -> Cards:
    cards = [card for card in order if card & stock]
    this_pass = cards[drawn - 1 :: 3] if drawn else []
    return sum({*this_pass, *cards[2::3], *cards[-1:]})
