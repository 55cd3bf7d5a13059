"""A Pyramid position: the set of cards that are left, and how far the draws have got.

A card is its index in `FixedLayout.names`: the pyramid's places, then the stock as it is drawn.
Sending a king home never hurts, so kings go as soon as they are free, and the stock has none.
"""

from typing import Self

from games.rules.cards import KING, rank
from games.rules.pyramid.board import COVERED_BY, PASSES, PLACES, Board
from games.solver.bits import Cards, each

PYRAMID: Cards = (1 << len(PLACES)) - 1
PASS = 64
"""A time counts this much for each finished pass, and one for each card in the waste."""
END = PASSES * PASS


class FixedLayout:
    """Holds what no move changes, and remembers what it has worked out from that."""

    def __init__(self, board: Board) -> None:
        stock = [card for card in (*board.waste, *reversed(board.stock)) if rank(card) != KING]
        self.names = [card or "" for card in (*board.pyramid, *stock)]
        ranks = [rank(name) if name else 0 for name in self.names]
        of_rank = [sum(1 << at for at, r in enumerate(ranks) if r == n) for n in range(KING + 1)]
        self.kings = of_rank[KING]
        self.partners = [of_rank[KING - r] for r in ranks]
        self.pairing = [of_rank[r] | of_rank[KING - r] for r in ranks]
        """For each card, those of its rank and of its partners'."""
        self.over = [0] * len(self.names)
        """For each card, all that must go before it is free."""
        for card in reversed(range(len(PLACES))):
            for cover in COVERED_BY[card]:
                self.over[card] |= 1 << cover | self.over[cover]
        self._free: dict[Cards, Cards] = {}
        self._pairs_off: dict[Cards, bool] = {}

    def free(self, shape: Cards) -> Cards:
        """The uncovered cards of a pyramid, which has one of only 1,430 shapes."""
        if shape not in self._free:
            self._free[shape] = sum(1 << at for at in each(shape) if not self.over[at] & shape)
        return self._free[shape]

    def pairs_off(self, cards: Cards) -> bool:
        """Whether these cards of two ranks could clear theirs from the pyramid, were they alone."""
        if cards not in self._pairs_off:
            free = [card for card in each(cards) if not self.over[card] & cards]
            self._pairs_off[cards] = not cards & PYRAMID or any(
                self.pairs_off(cards ^ 1 << card ^ 1 << other)
                for card in free
                for other in free
                if self.partners[card] >> other & 1
            )
        return self._pairs_off[cards]


class Position:
    """Holds the cards that are left, and the time. A move is two cards, the lower number first."""

    __slots__ = ("key", "layout", "left", "time")

    def __init__(self, layout: FixedLayout, left: Cards, time: int) -> None:
        while kings := layout.free(left & PYRAMID) & layout.kings:
            left ^= kings
        self.layout, self.left, self.time = layout, left, time
        self.key = left * END + time

    @classmethod
    def of(cls, board: Board) -> Self:
        layout = FixedLayout(board)
        left = sum(1 << card for card, name in enumerate(layout.names) if name)
        drawn = sum(rank(card) != KING for card in board.waste)
        return cls(layout, left, (board.pass_number - 1) * PASS + drawn)

    @property
    def won(self) -> bool:
        return not self.left & PYRAMID

    def allows(self, card: int, other: int) -> bool:
        free = self.layout.free(self.left & PYRAMID)
        if not (self.left & self.layout.partners[card]) >> other & self.left >> card & 1:
            return False
        if card < len(PLACES):
            is_free = free >> card & (free | ~PYRAMID) >> other & 1
        else:
            is_free = self.left & (1 << other) - (2 << card) == 0
        return bool(is_free) and self.time_after(card, other) < END

    def after(self, card: int, other: int) -> "Position":
        return Position(
            self.layout, self.left ^ 1 << card ^ 1 << other, self.time_after(card, other)
        )

    def time_after(self, card: int, other: int) -> int:
        """After the fewest draws that free both cards: `END` or later if the passes run out."""
        if other < len(PLACES):
            return self.time
        drawn = self.time % PASS
        before = (self.left & (1 << other) - 1 & ~PYRAMID).bit_count()
        both_in_stock = card >= len(PLACES)
        # The waste's top pairs with the pyramid, but only the stock's top pairs with the waste's.
        passed = before < drawn - (not both_in_stock)
        return self.time - drawn + passed * PASS + before - both_in_stock
