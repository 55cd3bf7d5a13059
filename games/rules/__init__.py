"""The rules of FreeCell, on immutable values and with the standard library alone.

>>> turn = play(deal(1), Move("3D", "a"))
>>> turn.board.cells
('3D', None, None, None)
"""

from games.rules.building import is_safe_home
from games.rules.cards import DECK, RANKS, SUITS, Card, label
from games.rules.freecell.autoplay import finishes_itself, play
from games.rules.freecell.board import CELLS, COLUMNS, PILES, Board, BoardData
from games.rules.freecell.deals import deal, random_deal
from games.rules.freecell.moves import legal_moves, run_limit
from games.rules.history import History
from games.rules.moves import HOME, GameOver, IllegalMove, Move, Pile, Step, StepData
from games.rules.shuffle import BadDeal, read_deal_number
from games.rules.tree import Arrival, Kind, Node
from games.rules.variant import BadBoard, Turn

__all__ = [
    "CELLS",
    "COLUMNS",
    "DECK",
    "HOME",
    "PILES",
    "RANKS",
    "SUITS",
    "Arrival",
    "BadBoard",
    "BadDeal",
    "Board",
    "BoardData",
    "Card",
    "GameOver",
    "History",
    "IllegalMove",
    "Kind",
    "Move",
    "Node",
    "Pile",
    "Step",
    "StepData",
    "Turn",
    "deal",
    "finishes_itself",
    "is_safe_home",
    "label",
    "legal_moves",
    "play",
    "random_deal",
    "read_deal_number",
    "run_limit",
]
