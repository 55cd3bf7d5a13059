"""Pyramid as a `Variant`."""

from collections.abc import Hashable, Sequence

from games.rules.cards import DECK, is_card
from games.rules.deal_tables import fixed_winnable_deal
from games.rules.moves import DRAW, HOME, Move, Step
from games.rules.pyramid import moves
from games.rules.pyramid.board import PILES, PLACES, Board
from games.rules.shuffle import shuffled
from games.rules.variant import POINTS_PER_CARD
from games.wording import _


class Pyramid:
    """Gathers the rules of Pyramid under the names that `Variant` gives them."""

    name = family = Board.variant
    title: str = _("Pyramid")
    deck = DECK
    piles = PILES
    winning_score = POINTS_PER_CARD * len(PLACES)

    play = staticmethod(moves.play)
    legal_moves = staticmethod(moves.legal_moves)
    from_data = staticmethod(Board.from_data)
    unpack = staticmethod(Board.unpack)

    def deal(self, number: int) -> Board:
        return Board.dealt(shuffled(DECK, number))

    def fixed_deal(self, index: int) -> int:
        return fixed_winnable_deal(self.name, index)

    def origin_of_deal(self, number: int) -> None:
        return None

    def is_well_formed(self, move: Move) -> bool:
        return move == DRAW or (is_card(move.card) and (is_card(move.to) or move.to in PILES))

    def position_key(self, board: Board) -> Hashable:
        return board.pyramid, board.stock, board.waste, board.pass_number

    def equivalent_move(self, move: Move, board: Board, other: Board) -> Move:
        return move

    def move_of(self, steps: Sequence[Step]) -> Move:
        if steps[0].to != HOME:
            return DRAW
        partner = steps[1].cards if len(steps) > 1 else ()
        return Move(steps[0].cards[0], partner[0] if partner else HOME)
