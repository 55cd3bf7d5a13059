"""A whole turn: the player's move, then the cards that go home by themselves."""

from collections.abc import Callable
from itertools import pairwise

from games.rules.building import fits_home, is_safe_home
from games.rules.cards import Card, rank
from games.rules.freecell.board import Board
from games.rules.freecell.moves import check, take
from games.rules.moves import HOME, GameOver, Move, Step
from games.rules.variant import Turn


def play(board: Board, move: Move, *, autoplay: bool = False) -> Turn[Board]:
    """Makes a move and all that follows from it. Raises `IllegalMove`."""
    if board.won:
        raise GameOver
    step = check(board, move)
    turn = Turn((step,), take(board, step))
    if autoplay and step.source != HOME:
        turn = _send_home(turn, is_safe_home)
    if finishes_itself(turn.board):
        turn = _send_home(turn, fits_home)
    return turn


def finishes_itself(board: Board) -> bool:
    """Whether no card lies on a card of lower rank."""
    return all(
        rank(above) <= rank(below) for column in board.columns for below, above in pairwise(column)
    )


def _send_home(turn: Turn[Board], goes: Callable[[Board, Card], bool]) -> Turn[Board]:
    """Lowest rank first, then in the order of `Board.exposed`. The browser does the same."""
    steps, board = list(turn.steps), turn.board
    while ready := [(pile, card) for pile, card in board.exposed() if goes(board, card)]:
        pile, card = min(ready, key=lambda exposed: rank(exposed[1]))
        steps.append(Step(pile, HOME, (card,)))
        board = take(board, steps[-1])
    return Turn(tuple(steps), board)
