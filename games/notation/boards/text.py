"""Positions as text, in the form that fc-solve and PySolFC read and in those that people type."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from games.notation.boards import layouts
from games.notation.boards.cards import is_gap, read_card
from games.notation.boards.other_games import game_shaped_like, not_freecell
from games.notation.boards.piles import WrittenPile, is_ruler, piles_of, read_cells
from games.notation.boards.rows import grids_of
from games.notation.errors import Unreadable
from games.notation.text_lines import TextLine
from games.rules import DECK, RANKS, BadBoard, Board, Card, label
from games.rules.cards import suit
from games.rules.freecell.board import as_freecell
from games.rules.variant import AnyBoard
from games.wording import _, sentences

_MOST_NAMED = 8


def has_text_notation(variant: str) -> bool:
    """Whether this game's boards and solutions are written as text. The others' are JSON."""
    return variant == Board.variant


def write_board(board: AnyBoard) -> str:
    board = as_freecell(board)
    tops = (f"{suit}-{('0' + RANKS)[board.home(suit)]}" for suit in "HCDS")
    lines = [
        " ".join(("Foundations:", *tops)),
        " ".join(("Freecells:", *(card or "-" for card in board.cells))),
        *(" ".join((":", *column)) for column in board.columns),
    ]
    return "\n".join(lines) + "\n"


def board_from(lines: Sequence[TextLine]) -> Board:
    """Reads the lines of one FreeCell board, from its first to the blank ones after it."""
    ruler = next(filter(is_ruler, lines), None)
    piles = piles_of(lines)
    boards, fault = _readings(piles, lines, ruler)
    likely = [board for board in boards if layouts.could_be_played(board.columns)]
    kinds = {pile.kind for pile in piles}
    if not (likely or "cells" in kinds) and (game := game_shaped_like(piles)):
        raise not_freecell(lines[0], game)
    tableau = [pile for pile in piles if pile.kind in ("column", "unlabelled")]
    if not boards:
        raise fault or layouts.why_no_reading(tableau, ruler)
    if not (likely or ruler or kinds & {"cells", "column"}):
        raise lines[0].refusal(
            _(
                "no game of FreeCell can reach this position. If it is FreeCell, start each "
                "column with `:`, or put the numbers 1 to 8 above the rows."
            )
        )
    likely = likely or list(boards)
    if len(likely) == 1:
        return likely[0]
    first = next(pile.line for pile in tableau if not pile.blank)
    if len({tuple(filter(None, board.columns)) for board in likely}) == 1:
        raise layouts.two_readings(first, _("these lines do not show which columns are empty"))
    raise layouts.two_readings(first)


def _readings(
    piles: Sequence[WrittenPile], lines: Sequence[TextLine], ruler: TextLine | None
) -> tuple[set[Board], Unreadable | None]:
    """Every position that the lines fit, and what is wrong with their cards, if anything."""
    tableau = [pile for pile in piles if pile.kind in ("column", "unlabelled")]
    fault = _deck_fault(piles, lines)
    boards = set(_under_a_top_row(piles, ruler))
    words = (word for pile in tableau for word in pile.line.words)
    if not fault and all(read_card(word) or is_gap(word) for word in words):
        labelled = {pile.line.number for pile in piles if pile.kind in ("cells", "foundations")}
        first_label = next((line for line in lines if line.number in labelled), None)
        cells = read_cells([pile for pile in piles if pile.kind == "cells"])
        home = Counter(suit(c) for pile in piles if pile.kind == "foundations" for c in pile.cards)
        readings = layouts.column_readings(tableau, ruler, first_label)
        boards.update(Board.checked(columns, cells, home) for columns in readings)
    return boards, fault


def _under_a_top_row(piles: Sequence[WrittenPile], ruler: TextLine | None) -> Iterator[Board]:
    """The positions that fit if the first line holds the cells and foundations, as on a screen."""
    lines = [pile.line for pile in piles if not pile.blank]
    if not 0 < len(lines) <= len(DECK) or any(pile.kind != "unlabelled" for pile in piles):
        return
    for grid in grids_of(lines[1:], ruler, margin=0):
        if top_row := grid.top_row(lines[0]):
            cells, home = top_row
            with suppress(BadBoard):
                yield Board.checked(grid.columns, cells, Counter(map(suit, home)))


def _deck_fault(piles: Sequence[WrittenPile], lines: Sequence[TextLine]) -> Unreadable | None:
    seen: dict[Card, list[int]] = defaultdict(list)
    for pile in piles:
        for card in pile.cards:
            seen[card].append(pile.line.number)
    doubled = [f"{label(card)} ({_lines(seen[card])})" for card in DECK if len(seen[card]) > 1]
    missing = [label(card) for card in DECK if not seen[card]]
    faults = [
        fault % {"cards": _some(found)}
        for fault, found in (
            (_("Doubled: %(cards)s."), doubled),
            (_("Missing: %(cards)s."), missing),
        )
        if found
    ]
    where = layouts.line_range([line for line in lines if line.words])
    rule = _("%(lines)s: a board holds each of the 52 cards once.") % {"lines": where}
    message = sentences(rule, *faults)
    return Unreadable(message) if faults else None


def _lines(numbers: list[int]) -> str:
    first, second = numbers[:2]
    return f"line {first}" if first == second else f"lines {first} and {second}"


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
