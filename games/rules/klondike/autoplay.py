"""A whole turn: the player's move, then the cards that turn up or go home by themselves."""

from collections.abc import Callable

from games.rules.building import fits_home, is_safe_home
from games.rules.cards import Card, rank
from games.rules.columns import extended
from games.rules.klondike.board import COLUMNS, Board
from games.rules.klondike.moves import check
from games.rules.moves import HOME, WASTE, GameOver, Move, Pile, Step
from games.rules.variant import Turn


def play(board: Board, move: Move, *, autoplay: bool = False) -> Turn[Board]:
    """Makes a move and all that follows from it. Raises `IllegalMove`."""
    if board.won:
        raise GameOver
    step = check(board, move)
    turn = extended(Turn((), board), step)
    if autoplay and step.source != HOME:
        turn = _send_home(turn, is_safe_home)
    if not turn.board.face_down and not turn.board.waste:
        turn = _send_home(turn, fits_home)
    return turn


def _send_home(turn: Turn[Board], goes: Callable[[Board, Card], bool]) -> Turn[Board]:
    """Lowest rank first, then in the order of `_exposed`. The browser does the same."""
    while ready := [(pile, card) for pile, card in _exposed(turn.board) if goes(turn.board, card)]:
        pile, card = min(ready, key=lambda exposed: rank(exposed[1]))
        turn = extended(turn, Step(pile, HOME, (card,)))
    return turn


def _exposed(board: Board) -> list[tuple[Pile, Card]]:
    piles = dict(zip(COLUMNS, board.columns, strict=True))
    # When three are turned, taking a card from the waste changes which others can be reached.
    if board.cards_drawn == 1:
        piles[WASTE] = board.waste
    return [(pile, cards[-1]) for pile, cards in piles.items() if cards]
