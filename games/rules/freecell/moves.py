"""Which moves are legal, why the others are not, and what a move does to the board."""

from collections.abc import Iterator
from itertools import pairwise

from games.rules.cards import SUITS, Card, builds_on, card_of, is_red, label, rank, suit
from games.rules.freecell.board import CELLS, COLUMNS, PILES, Board
from games.rules.moves import HOME, IllegalMove, Move, Pile, Step


def run_limit(board: Board, *, into_empty_column: bool = False) -> int:
    """The most cards that can move at once."""
    spare_columns = max(0, board.columns.count(()) - into_empty_column)
    return (1 + board.cells.count(None)) << spare_columns


def fits_home(board: Board, card: Card) -> bool:
    return board.home(suit(card)) + 1 == rank(card)


def check(board: Board, move: Move) -> Step:
    """The step that `move` makes. Raises `IllegalMove`."""
    source = board.pile_of(move.card)
    if source == move.to:
        raise IllegalMove(f"The {label(move.card)} is already there.")
    cards = _lift(board, source, move.card)
    if move.to in COLUMNS:
        _check_column(board, cards, move.to)
    elif len(cards) > 1:
        raise IllegalMove(f"The {label(move.card)} is covered by the {label(cards[1])}.")
    elif move.to in CELLS:
        if held := board.cell(move.to):
            raise IllegalMove(f"Cell {move.to} already holds the {label(held)}.")
    elif not fits_home(board, move.card):
        before = card_of(rank(move.card) - 1, suit(move.card))
        raise IllegalMove(f"The {label(move.card)} cannot go home before the {label(before)}.")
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
    return [move for move in moves if is_legal(board, move)]


def is_legal(board: Board, move: Move) -> bool:
    try:
        check(board, move)
    except IllegalMove:
        return False
    return True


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
    yield from (card_of(board.home(name), name) for name in SUITS if board.home(name))


def _lift(board: Board, source: Pile, card: Card) -> tuple[Card, ...]:
    if source == HOME and rank(card) < board.home(suit(card)):
        raise IllegalMove("Only the top card of a foundation can come back.")
    if source not in COLUMNS:
        return (card,)
    column = board.column(source)
    cards = column[column.index(card) :]
    for below, above in pairwise(cards):
        if not builds_on(above, below):
            raise IllegalMove(f"The {label(card)} is covered by the {label(above)}.")
    return cards


def _check_column(board: Board, cards: tuple[Card, ...], pile: Pile) -> None:
    column = board.column(pile)
    if column and not builds_on(cards[0], column[-1]):
        raise IllegalMove(
            f"The {label(cards[0])} cannot go on the {label(column[-1])}, {_wants(column[-1])}."
        )
    limit = run_limit(board, into_empty_column=not column)
    if len(cards) > limit:
        raise IllegalMove(f"That run is {len(cards)} cards; there is room to move {limit}.")


def _wants(card: Card) -> str:
    if rank(card) == 1:
        return "which takes no card"
    lower = rank(card) - 1
    name = {1: "ace", 11: "jack", 12: "queen"}.get(lower, str(lower))
    return f"which takes a {'black' if is_red(card) else 'red'} {name}"
