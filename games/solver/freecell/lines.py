"""Between the solver's plans and the moves of the rules, which name piles."""

from collections.abc import Sequence
from functools import lru_cache

from games import rules
from games.rules import CELLS, COLUMNS, DECK, Board, Move, Pile, play
from games.solver.bits import each
from games.solver.freecell.deck import CELL, FLOOR, HOME, NUMBER, Place, Placement, spent
from games.solver.freecell.position import cards_at_home


def line_of(board: Board, plan: Sequence[Placement]) -> tuple[Move, ...]:
    """Every move of a winning plan, up to where the game finishes itself.

    Each is played through the rules, so a line that does not win cannot leave here.
    """
    line: list[Move] = []
    placements = iter(plan)
    home = cards_at_home(board)
    while not board.won:
        card, place = _spent_and_exposed(board, home) or next(placements)
        if place == HOME or home >> card & 1:
            home ^= 1 << card
        line.append(Move(DECK[card], _pile(board, place)))
        board = play(board, line[-1]).board
    return tuple(line)


@lru_cache(maxsize=1)  # Each of a position's choices asks for the same line.
def plan_of(board: Board, line: tuple[Move, ...]) -> tuple[Placement, ...]:
    plan = []
    for move in line:
        plan.append((NUMBER[move.card], _place(board, move.to)))
        board = play(board, move).board
    return tuple(plan)


def _spent_and_exposed(board: Board, home: int) -> Placement | None:
    for card in each(spent(home)):
        name = DECK[card]
        if name in board.cells or name in [column[-1] for column in board.columns if column]:
            return card, HOME
    return None


def _pile(board: Board, place: Place) -> Pile:
    if place == HOME:
        return rules.HOME
    if place == CELL:
        return CELLS[board.cells.index(None)]
    top = () if place == FLOOR else (DECK[place],)
    return COLUMNS[[column[-1:] for column in board.columns].index(top)]


def _place(board: Board, pile: Pile) -> Place:
    if pile == rules.HOME:
        return HOME
    if pile in CELLS:
        return CELL
    column = board.column(pile)
    return NUMBER[column[-1]] if column else FLOOR
