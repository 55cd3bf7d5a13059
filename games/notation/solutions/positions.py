"""A solution as the positions along it, which is how fc-solve prints one unless told otherwise."""

from collections.abc import Iterator, Sequence

from games.notation.boards.text import board_from
from games.notation.solutions.moves import write_moves
from games.notation.text_lines import TextLine
from games.rules import Board, Move
from games.rules.freecell.moves import check, is_legal, take
from games.wording import _

BANNER = "-=" * 11 + "-"
DIVIDER = "=" * 20


def moves_through(board: Board, positions: Sequence[Sequence[TextLine]]) -> Iterator[TextLine]:
    """Writes down the move that leads to each position."""
    for lines in positions:
        following = board_from(lines)
        if following == board:
            continue
        # A card that moved lies in another pile, and only the first of a run can lead the move.
        moves = (Move(card, following.pile_of(card)) for card in _moved(board, following))
        steps = (check(board, move) for move in moves if is_legal(board, move))
        step = next((step for step in steps if take(board, step) == following), None)
        if not step:
            raise lines[0].refusal(_("no one move leads to this position from the one before."))
        yield TextLine(lines[0].number, write_moves(board, [step]))
        board = following


def _moved(board: Board, following: Board) -> Iterator[str]:
    for before, after in zip(board.columns, following.columns, strict=True):
        yield from before[len(after) :][:1]
    yield from filter(None, board.cells)
