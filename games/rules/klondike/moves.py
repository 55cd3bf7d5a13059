"""Which Klondike moves are legal, and why the others are not."""

from games.rules.building import check_builds_on, check_comes_back, check_goes_home, foundation_tops
from games.rules.cards import KING, Card, label, rank
from games.rules.klondike.board import COLUMNS, Board
from games.rules.moves import DRAW, HOME, STOCK, WASTE, IllegalMove, Move, Pile, Step
from games.rules.variant import only_legal
from games.wording import _


def check(board: Board, move: Move) -> Step:
    """The step that `move` makes. Raises `IllegalMove`."""
    if move == DRAW:
        return _draw(board)
    board.check_face_up(move.card)
    source = board.pile_of(move.card)
    if source == move.to:
        raise IllegalMove(_("The %(card)s is already there.") % {"card": label(move.card)})
    if move.to in (STOCK, WASTE):
        raise IllegalMove(_("Only a draw puts cards on the stock or the waste."))
    cards = _lift(board, source, move.card)
    if len(cards) > 1 and (source == WASTE or move.to == HOME):
        raise IllegalMove(
            _("The %(card)s is covered by the %(other)s.")
            % {"card": label(move.card), "other": label(cards[1])}
        )
    if move.to == HOME:
        check_goes_home(board, move.card)
    elif column := board.column(move.to):
        check_builds_on(move.card, column[-1])
    elif rank(move.card) != KING:
        raise IllegalMove(_("Only a king can go to an empty column."))
    return Step(source, move.to, cards)


def legal_moves(board: Board) -> list[Move]:
    face_up = [card for pile in COLUMNS for card in board.face_up(pile)]
    cards = [*face_up, *board.waste[-1:], *foundation_tops(board)]
    moves = [Move(card, pile) for card in cards for pile in (*COLUMNS, HOME)]
    return [] if board.won else only_legal(board, [*moves, DRAW], check)


def _draw(board: Board) -> Step:
    if board.stock:
        return Step(STOCK, WASTE, board.stock[-board.cards_drawn :], turned=True)
    if board.waste:
        return Step(WASTE, STOCK, board.waste, turned=True)
    raise IllegalMove(_("There are no cards left to draw."))


def _lift(board: Board, source: Pile, card: Card) -> tuple[Card, ...]:
    """The card and those that lie on it."""
    if source == HOME:
        check_comes_back(board, card)
        return (card,)
    pile = board.waste if source == WASTE else board.column(source)
    return pile[pile.index(card) :]
