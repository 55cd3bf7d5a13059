"""Which Spider moves are legal, why the others are not, and the runs that then go home."""

from games.rules.cards import KING, Card, label, rank, rank_name, suit
from games.rules.columns import extended
from games.rules.moves import DRAW, HOME, STOCK, GameOver, IllegalMove, Move, Pile, Step
from games.rules.spider.board import COLUMNS, Board
from games.rules.variant import Turn, only_legal
from games.wording import _


def play(board: Board, move: Move, *, autoplay: bool = False) -> Turn[Board]:
    """Makes a move and all that follows from it. Spider has no autoplay. Raises `IllegalMove`."""
    if board.won:
        raise GameOver
    turn = Turn((), board)
    for step in check(board, move):
        turn = extended(turn, step)
    for pile in COLUMNS:
        while len(run := top_run(turn.board, pile)) == KING:
            for card in reversed(run):
                turn = extended(turn, Step(pile, HOME, (card,)))
    return turn


def check(board: Board, move: Move) -> list[Step]:
    """The steps that `move` itself makes. Raises `IllegalMove`."""
    if move == DRAW:
        return _draw(board)
    board.check_face_up(move.card)
    source = board.column_of(move.card)
    if source is None:
        raise IllegalMove(_("A run that has gone home stays there."))
    if source == move.to:
        raise IllegalMove(_("The %(card)s is already there.") % {"card": label(move.card)})
    if move.to == HOME:
        raise IllegalMove(_("A run goes home by itself, once it is king to ace of one suit."))
    if move.to == STOCK:
        raise IllegalMove(_("No card goes back to the stock."))
    run = top_run(board, source)
    if move.card not in run:
        raise IllegalMove(
            _("The %(card)s is covered. Only a run of one suit moves together.")
            % {"card": label(move.card)}
        )
    if column := board.column(move.to):
        _check_goes_on(move.card, column[-1])
    return [Step(source, move.to, run[run.index(move.card) :])]


def legal_moves(board: Board) -> list[Move]:
    cards = [card for pile in COLUMNS for card in top_run(board, pile)]
    return only_legal(board, [*(Move(card, to) for card in cards for to in COLUMNS), DRAW], check)


def top_run(board: Board, pile: Pile) -> tuple[Card, ...]:
    """The longest face-up run of one suit at the end of a column."""
    cards = board.face_up(pile)
    start = len(cards) - 1
    while start > 0 and _continues(cards[start], cards[start - 1]):
        start -= 1
    return cards[start:]


def _continues(card: Card, below: Card) -> bool:
    return rank(card) + 1 == rank(below) and suit(card) == suit(below)


def _check_goes_on(card: Card, below: Card) -> None:
    if rank(card) + 1 != rank(below):
        wanted = (
            _("no card")
            if rank(below) == 1
            else _("any %(rank)s") % {"rank": rank_name(rank(below) - 1)}
        )
        raise IllegalMove(
            _("The %(card)s cannot go on the %(other)s, which takes %(wanted)s.")
            % {"card": label(card), "other": label(below), "wanted": wanted}
        )


def _draw(board: Board) -> list[Step]:
    if not board.stock:
        raise IllegalMove(_("There are no cards left to draw."))
    if not all(board.columns) and sum(map(len, board.columns)) >= len(COLUMNS):
        raise IllegalMove(_("Fill every column first, then draw."))
    dealt = zip(COLUMNS, reversed(board.stock), strict=False)
    return [Step(STOCK, pile, (card,), turned=True) for pile, card in dealt]
