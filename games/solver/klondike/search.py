"""Klondike's part in the search."""

from collections.abc import Iterable, Sequence
from math import sqrt

from games.rules import Move
from games.rules.klondike.board import Board
from games.solver.bits import Cards, each
from games.solver.klondike.deck import (
    EVERY_CARD,
    HOME,
    KINGS,
    TABLE,
    foundations,
    next_in_suit,
    with_siblings,
)
from games.solver.klondike.lines import line_of, plan_of, rest_of
from games.solver.klondike.position import Position
from games.solver.plans import shortened, still_winning
from games.solver.search import Option, Placement, Search

# These costs decide the search's speed, and never its verdict.
FACE_DOWN = 3.0
BURIED = 1.0
"""For a face-down card, each that lies beneath it."""
IN_STOCK = {1: 1.0, 3: 4.0}
"""By how many cards a draw turns."""
AT_HOME = -0.3
MOVE = 0.3
NO_PROGRESS = 1.0


class KlondikeSearch(Search[Position]):
    """Searches one Klondike board. Every card that draws can reach is one move away."""

    def __init__(self, board: Board) -> None:
        super().__init__(Position.of(board).settled())
        self._board = board
        self._rest_of_lead: tuple[Move, ...] = ()
        self._visits: dict[Cards, int] = {}
        self._in_stock = IN_STOCK[board.cards_drawn]
        self._depths = [
            sum(1 << card for card in each(self.start.down) if self._depth(card) & bit)
            for bit in (1, 2, 4)
        ]
        """The face-down cards that have each bit set in the count of cards beneath them."""

    def options(self, position: Position) -> Iterable[Option]:
        wanted, _, returnable = foundations(position.home)
        exposed, drawable = position.exposed(), position.drawable()
        placeable = position.placeable(exposed)
        movable, spare = position.first, returnable
        for king in each(movable & KINGS):
            if not position.layout.beneath[king] & position.down:
                movable ^= 1 << king
        if position.layout.turns_three:
            movable |= drawable
        else:
            spare |= drawable
        if spare & placeable:
            needed = (movable & ~placeable) << 4 | wanted & position.up & ~exposed
            movable |= spare & _helping(needed, position)
        for place, cards in (TABLE, movable & placeable), (HOME, wanted & (exposed | drawable)):
            for card in each(cards):
                after = position.moved(card, place)
                yield self._cost(after), after.key, card, place

    def penalty(self, position: Position, depth: int) -> float:
        # The more positions have been tried without turning a card, the better other lines look.
        visits = self._visits[position.down] = self._visits.get(position.down, 0) + 1
        return MOVE * depth + NO_PROGRESS * sqrt(visits)

    def adapt(self, board: Board, line: Sequence[Move]) -> list[Placement] | None:
        self._rest_of_lead = rest_of(board, line, self._board)
        return still_winning(self.start, plan_of(board, line))

    def line(self, plan: list[Placement]) -> tuple[Move, ...]:
        # Ordering the draws afresh could make the line longer with each hint that is followed.
        return self._rest_of_lead or line_of(self._board, shortened(self.start, plan))

    def _explore(self) -> list[Placement] | None:
        return None if _is_deadlocked(self.start) else super()._explore()

    def _cost(self, position: Position) -> float:
        down = position.down
        ones, twos, fours = self._depths
        buried = (
            (down & ones).bit_count()
            + 2 * (down & twos).bit_count()
            + 4 * (down & fours).bit_count()
        )
        return (
            FACE_DOWN * down.bit_count()
            + BURIED * buried
            + self._in_stock * position.stock.bit_count()
            + AT_HOME * position.home.bit_count()
        )

    def _depth(self, card: int) -> int:
        beneath = self.start.layout.beneath[card]
        return 1 + self._depth(beneath.bit_length() - 1) if beneath else 0


def _helping(needed: Cards, position: Position) -> Cards:
    """The cards that could stand in for `needed` ones, or make way for those that do.

    Taking a card back can wait until it lets another move, and so can playing from the stock when
    one card is turned. Until then it only takes up room.
    """
    spare = position.home | (0 if position.layout.turns_three else position.stock)
    helping, found = 0, with_siblings(needed & EVERY_CARD) & spare
    while found:
        helping |= found
        found = (with_siblings(found) << 4 | next_in_suit(found) & position.home) & spare & ~helping
    return helping


def _is_deadlocked(position: Position) -> bool:
    """Whether some card can never turn up, even if every card that has were free to use."""
    down, first = position.down, position.first
    while down:
        turned = 0
        for card in each(first):
            lower = sum(1 << (card ^ 2 * (step % 2)) - 4 * step for step in range(card // 4 + 1))
            holders = with_siblings(1 << card) << 4 & EVERY_CARD
            if not holders or holders & ~down or not lower & down:
                turned |= position.layout.beneath[card] & down
        if not turned:
            return True
        down, first = down ^ turned, first | turned
    return False
