"""Klondike as a `Variant`."""

from collections.abc import Hashable, Sequence

from games.rules.cards import DECK, is_card
from games.rules.deal_tables import fixed_winnable_deal
from games.rules.klondike import autoplay, moves
from games.rules.klondike.board import PILES, Board
from games.rules.moves import DRAW, STOCK, Move, Step, onto_same_card
from games.rules.variant import POINTS_PER_CARD


class Klondike:
    """Gathers the rules of Klondike. The name says how many cards a draw turns."""

    family = "klondike"
    deck = DECK
    piles = PILES
    winning_score = POINTS_PER_CARD * len(DECK)

    play = staticmethod(autoplay.play)
    legal_moves = staticmethod(moves.legal_moves)
    unpack = staticmethod(Board.unpack)

    def __init__(self, name: str, title: str) -> None:
        self.name, self.title = name, title

    def deal(self, number: int) -> Board:
        return Board.deal(self.name, number)

    def fixed_deal(self, index: int) -> int:
        return fixed_winnable_deal(self.name, index)

    def origin_of_deal(self, number: int) -> None:
        return None

    def from_data(self, data: object) -> Board:
        return Board.from_data(self.name, data)

    def is_well_formed(self, move: Move) -> bool:
        return move == DRAW or (is_card(move.card) and move.to in PILES)

    def position_key(self, board: Board) -> Hashable:
        return frozenset(zip(board.columns, board.down, strict=True)), board.stock, board.waste

    def equivalent_move(self, move: Move, board: Board, other: Board) -> Move:
        return onto_same_card(move, board.columns, other.columns)

    def move_of(self, steps: Sequence[Step]) -> Move:
        return DRAW if STOCK in (steps[0].source, steps[0].to) else steps[0].move
