"""Spider as a `Variant`."""

from collections.abc import Hashable, Sequence

from games.rules.deal_tables import fixed_winnable_deal
from games.rules.moves import DRAW, STOCK, Move, Step, onto_same_card
from games.rules.spider import moves
from games.rules.spider.board import COLUMNS, DECKS, PILES, Board
from games.rules.variant import POINTS_PER_CARD


class Spider:
    """Gathers the rules of Spider. The name says how many suits the deck has."""

    family = "spider"
    piles = PILES

    play = staticmethod(moves.play)
    legal_moves = staticmethod(moves.legal_moves)
    unpack = staticmethod(Board.unpack)

    def __init__(self, name: str, title: str) -> None:
        self.name, self.title, self.deck = name, title, DECKS[name]
        self.winning_score = POINTS_PER_CARD * len(self.deck)

    def deal(self, number: int) -> Board:
        return Board.deal(self.name, number)

    def fixed_deal(self, index: int) -> int:
        return fixed_winnable_deal(self.name, index)

    def origin_of_deal(self, number: int) -> None:
        return None

    def from_data(self, data: object) -> Board:
        return Board.from_data(self.name, data)

    def is_well_formed(self, move: Move) -> bool:
        return move == DRAW or (move.card in self.deck and move.to in PILES)

    def position_key(self, board: Board) -> Hashable:
        """A draw tells the columns apart, but a lone run can still change to an empty one."""
        columns = list(zip(board.columns, board.down, strict=True))
        if not board.stock:
            return frozenset(columns)
        loose = {
            column
            for pile, column in zip(COLUMNS, columns, strict=True)
            if not all(board.columns) and moves.top_run(board, pile) == board.column(pile)
        }
        fixed = tuple(None if column in loose else column for column in columns)
        return fixed, frozenset(loose), board.stock

    def equivalent_move(self, move: Move, board: Board, other: Board) -> Move:
        return onto_same_card(move, board.columns, other.columns)

    def move_of(self, steps: Sequence[Step]) -> Move:
        return DRAW if steps[0].source == STOCK else steps[0].move
