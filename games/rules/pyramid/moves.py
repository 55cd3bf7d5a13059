"""Which Pyramid moves are legal, and why the others are not."""

from functools import reduce

from games.rules.cards import KING, Card, is_card, label, rank
from games.rules.moves import DRAW, HOME, STOCK, WASTE, GameOver, IllegalMove, Move, Step
from games.rules.pyramid.board import PASSES, Board
from games.rules.variant import Turn, only_legal
from games.wording import _


def play(board: Board, move: Move, *, autoplay: bool = False) -> Turn[Board]:
    """Makes a move. Pyramid has no autoplay. Raises `IllegalMove`."""
    if board.won:
        raise GameOver
    steps = check(board, move)
    return Turn(steps, reduce(Board.after, steps, board))


def check(board: Board, move: Move) -> tuple[Step, ...]:
    """The steps that `move` makes. Raises `IllegalMove`."""
    if move == DRAW:
        return (_draw(board),)
    first = _send_home(board, move.card)
    if move.to == HOME:
        if rank(move.card) != KING:
            raise IllegalMove(_("Only a king goes alone. Pair two cards that add up to 13."))
        return (first,)
    if move.to == move.card or not is_card(move.to):
        raise IllegalMove(_("Pair two cards that add up to 13, or send a king home alone."))
    second = _send_home(board, move.to)
    if (total := rank(move.card) + rank(move.to)) != KING:
        raise IllegalMove(
            _("The %(card)s and the %(other)s add up to %(total)s, not 13.")
            % {"card": label(move.card), "other": label(move.to), "total": total}
        )
    return (first, second)


def legal_moves(board: Board) -> list[Move]:
    """A pair is listed both ways round, since either card may be named first."""
    free = board.free_cards()
    moves = [Move(card, to) for card in free for to in (*free, HOME)]
    return [] if board.won else only_legal(board, [*moves, DRAW], check)


def _send_home(board: Board, card: Card) -> Step:
    source = board.pile_of(card)
    if source == HOME:
        raise IllegalMove(_("The %(card)s has already gone home.") % {"card": label(card)})
    if source in (STOCK, WASTE):
        if card not in board.stock[-1:] + board.waste[-1:]:
            raise IllegalMove(_("Only the top cards of the stock and the waste are free."))
    elif covering := board.covering(source):
        raise IllegalMove(
            _("The %(card)s is covered by the %(other)s.")
            % {"card": label(card), "other": label(covering[0])}
        )
    return Step(source, HOME, (card,))


def _draw(board: Board) -> Step:
    if board.stock:
        return Step(STOCK, WASTE, board.stock[-1:])
    if not board.waste:
        raise IllegalMove(_("There are no cards left to draw."))
    if board.pass_number == PASSES:
        raise IllegalMove(_("That was the last of the three passes through the stock."))
    return Step(WASTE, STOCK, board.waste, turned=True)
