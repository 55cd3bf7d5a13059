"""The files that FreeCell players exchange: boards, solutions, and our own record.

>>> [game] = find_games(b"#1\\n6a 6b 6h")
>>> game.read().log.board.score
10
"""

from games.notation.boards.text import has_text_notation, write_board
from games.notation.errors import Unreadable
from games.notation.files import Bounds, FoundGame, find_games, read_board
from games.notation.game_log import Format, GameLog, LoggedEvent, ReadGame, RefusedGame
from games.notation.record import write_record
from games.notation.solutions.text import write_solution

__all__ = [
    "Bounds",
    "Format",
    "FoundGame",
    "GameLog",
    "LoggedEvent",
    "ReadGame",
    "RefusedGame",
    "Unreadable",
    "find_games",
    "has_text_notation",
    "read_board",
    "write_board",
    "write_record",
    "write_solution",
]
