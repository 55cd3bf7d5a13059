"""Pyramid's part in the search."""

from collections.abc import Iterable, Iterator, Sequence

from games.rules import HOME, Move
from games.rules.cards import KING, rank
from games.rules.moves import DRAW
from games.rules.pyramid.board import Board
from games.rules.pyramid.moves import play
from games.solver.bits import Cards, each
from games.solver.plans import still_winning
from games.solver.pyramid.position import END, PASS, PYRAMID, Position
from games.solver.search import Option, Placement, Search

PASS_USED = 6.0
"""What a pass costs, where a card in the pyramid costs 1. It affects only the search's speed."""


class PyramidSearch(Search[Position]):
    """Searches one Pyramid board. A move is a pair, with the draws that lead to it."""

    def __init__(self, board: Board) -> None:
        super().__init__(Position.of(board))
        self._board = board
        self._earliest: dict[Cards, int] = {}
        """When each set of cards was first left. Draws lead from there to any later time."""

    def options(self, position: Position) -> Iterable[Option]:
        layout, earliest = position.layout, self._earliest
        if earliest.get(position.left, END) < position.time:
            return
        earliest[position.left] = position.time
        for card, other in _pairs(position):
            left = position.left ^ 1 << card ^ 1 << other
            time = position.time_after(card, other)
            if time < earliest.get(left, END) and layout.pairs_off(left & layout.pairing[card]):
                earliest[left] = time
                stock = (left & ~PYRAMID).bit_count()
                passes = time // PASS + time % PASS / (stock + 1)
                cost = (left & PYRAMID).bit_count() + PASS_USED * passes
                yield cost, left * END + time, card, other

    def penalty(self, position: Position, depth: int) -> float:
        return 0

    def adapt(self, board: Board, line: Sequence[Move]) -> list[Placement] | None:
        number = {name: card for card, name in enumerate(self.start.layout.names) if name}
        pairs = [(number[m.card], number[m.to]) for m in line if {m.card, m.to} <= number.keys()]
        return still_winning(self.start, [(min(pair), max(pair)) for pair in pairs])

    def line(self, plan: list[Placement]) -> tuple[Move, ...]:
        """Each move is played through the rules, so a line that does not win cannot leave here."""
        board, names, line = self._board, self.start.layout.names, []
        pairs = [Move(names[other], names[card]) for card, other in reversed(plan)]
        while not board.won:
            free = board.free_cards()
            if king := next((card for card in free if rank(card) == KING), None):
                line.append(Move(king, HOME))
            else:
                line.append(pairs.pop() if {pairs[-1].card, pairs[-1].to} <= {*free} else DRAW)
            board = play(board, line[-1]).board
        return tuple(line)

    def _explore(self) -> list[Placement] | None:
        layout, left = self.start.layout, self.start.left
        if all(
            layout.pairs_off(left & layout.pairing[card]) for card in each(left & ~layout.kings)
        ):
            return super()._explore()
        return None


def _pairs(position: Position) -> Iterator[Placement]:
    """The pairs that are free, or that enough draws would free."""
    partners, stock = position.layout.partners, position.left & ~PYRAMID
    free = position.layout.free(position.left & PYRAMID)
    for card in each(free):
        for other in each(partners[card] & (free | stock) & -(1 << card)):
            yield card, other
    previous = 0
    for card in each(stock):
        if previous and partners[card] >> previous & 1:
            yield previous, card
        previous = card
