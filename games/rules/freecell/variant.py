"""FreeCell as a `Variant`."""

from collections.abc import Hashable, Sequence

from games.rules.cards import DECK, is_card
from games.rules.freecell import autoplay, deals, moves
from games.rules.freecell.board import CELLS, PILES, Board
from games.rules.moves import Move, Step, onto_same_card
from games.rules.variant import POINTS_PER_CARD


class FreeCell:
    """Gathers the rules of FreeCell under the names that `Variant` gives them."""

    name = family = Board.variant
    title = "FreeCell"
    deck = DECK
    piles = PILES
    winning_score = POINTS_PER_CARD * len(DECK)

    deal = staticmethod(deals.deal)
    fixed_deal = staticmethod(deals.fixed_deal)
    origin_of_deal = staticmethod(deals.origin_of_deal)
    play = staticmethod(autoplay.play)
    legal_moves = staticmethod(moves.legal_moves)
    from_data = staticmethod(Board.from_data)
    unpack = staticmethod(Board.unpack)

    def is_well_formed(self, move: Move) -> bool:
        return is_card(move.card) and move.to in PILES

    def position_key(self, board: Board) -> Hashable:
        return frozenset(board.columns), frozenset(board.cells)

    def equivalent_move(self, move: Move, board: Board, other: Board) -> Move:
        if move.to in CELLS and other.cell(move.to) and None in other.cells:
            return Move(move.card, CELLS[other.cells.index(None)])
        return onto_same_card(move, board.columns, other.columns)

    def move_of(self, steps: Sequence[Step]) -> Move:
        return steps[0].move
