"""Which moves are legal, why the others are not, and what a move does to the board."""

from collections.abc import Iterator
from itertools import pairwise

from games.rules.building import check_builds_on, check_comes_back, check_goes_home, foundation_tops
from games.rules.cards import SUITS, Card, builds_on, label, suit
from games.rules.freecell.board import CELLS, COLUMNS, PILES, Board
from games.rules.moves import HOME, IllegalMove, Move, Pile, Step
from games.rules.variant import only_legal
from games.wording import _


def run_limit(board: Board, *, into_empty_column: bool = False) -> int:
    """The most cards that can move at once."""
    spare_columns = max(0, board.columns.count(()) - into_empty_column)
    return (1 + board.cells.count(None)) << spare_columns


def check(board: Board, move: Move) -> Step:
    """The step that `move` makes. Raises `IllegalMove`."""
    source = board.pile_of(move.card)
    if source == move.to:
        raise IllegalMove(_("The %(card)s is already there.") % {"card": label(move.card)})
    cards = _lift(board, source, move.card)
    if move.to in COLUMNS:
        _check_column(board, cards, move.to)
    elif len(cards) > 1:
        raise IllegalMove(
            _("The %(card)s is covered by the %(other)s.")
            % {"card": label(move.card), "other": label(cards[1])}
        )
    elif move.to in CELLS:
        if held := board.cell(move.to):
            raise IllegalMove(
                _("Cell %(to)s already holds the %(card)s.") % {"to": move.to, "card": label(held)}
            )
    else:
        check_goes_home(board, move.card)
    return Step(source, move.to, cards)


def take(board: Board, step: Step) -> Board:
    """The board after a step, which is not checked."""
    columns, cells, foundations = list(board.columns), list(board.cells), list(board.foundations)
    foundation = SUITS.index(suit(step.cards[0]))

    if step.source == HOME:
        foundations[foundation] -= 1
    elif step.source in CELLS:
        cells[CELLS.index(step.source)] = None
    else:
        columns[COLUMNS.index(step.source)] = board.column(step.source)[: -len(step.cards)]

    if step.to == HOME:
        foundations[foundation] += 1
    elif step.to in CELLS:
        cells[CELLS.index(step.to)] = step.cards[0]
    else:
        columns[COLUMNS.index(step.to)] += step.cards

    return Board(tuple(columns), tuple(cells), tuple(foundations))


def legal_moves(board: Board) -> list[Move]:
    moves = (Move(card, pile) for card in _loose_cards(board) for pile in PILES)
    return only_legal(board, moves, check)


def is_legal(board: Board, move: Move) -> bool:
    return bool(only_legal(board, [move], check))


def top_run(column: tuple[Card, ...]) -> tuple[Card, ...]:
    """The longest run at the exposed end of a column."""
    start = len(column) - 1
    while start > 0 and builds_on(column[start], column[start - 1]):
        start -= 1
    return column[start:]


def _loose_cards(board: Board) -> Iterator[Card]:
    for column in board.columns:
        yield from top_run(column)
    yield from filter(None, board.cells)
    yield from foundation_tops(board)


def _lift(board: Board, source: Pile, card: Card) -> tuple[Card, ...]:
    if source == HOME:
        check_comes_back(board, card)
    if source not in COLUMNS:
        return (card,)
    column = board.column(source)
    cards = column[column.index(card) :]
    for below, above in pairwise(cards):
        if not builds_on(above, below):
            raise IllegalMove(
                _("The %(card)s is covered by the %(other)s.")
                % {"card": label(card), "other": label(above)}
            )
    return cards


def _check_column(board: Board, cards: tuple[Card, ...], pile: Pile) -> None:
    column = board.column(pile)
    if column:
        check_builds_on(cards[0], column[-1])
    limit = run_limit(board, into_empty_column=not column)
    if len(cards) > limit:
        raise IllegalMove(
            _("That run is %(length)s cards; there is room to move %(limit)s.")
            % {"length": len(cards), "limit": limit}
        )
