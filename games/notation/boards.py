"""Positions as text, in the form that fc-solve and PySolFC read and in those that people type."""

from collections import defaultdict
from collections.abc import Sequence

from games.notation.board_lines import (
    BoardLine,
    Cards,
    Cells,
    Foundations,
    is_ruler,
    label_of,
    read_board_line,
)
from games.notation.faults import Unreadable
from games.notation.layouts import read_columns
from games.notation.text import Line
from games.rules import CELLS, DECK, RANKS, Board, Card, label

_MOST_NAMED = 8


def write_board(board: Board) -> str:
    tops = (f"{suit}-{('0' + RANKS)[board.home(suit)]}" for suit in "HCDS")
    lines = [
        " ".join(("Foundations:", *tops)),
        " ".join(("Freecells:", *(card or "-" for card in board.cells))),
        *(" ".join((":", *column)) for column in board.columns),
    ]
    return "\n".join(lines) + "\n"


def board_from(lines: Sequence[Line]) -> Board:
    """Reads the lines of one board, from its first to the blank ones after it."""
    ruler = next(filter(is_ruler, lines), None)
    parts = [read_board_line(line) for line in lines if not is_ruler(line)]
    _check_deck(parts, lines)
    tops = next((part.tops for part in parts if isinstance(part, Foundations)), {})
    cells = next((part.held for part in parts if isinstance(part, Cells)), [None] * len(CELLS))
    first_label = next(filter(label_of, lines), None)
    columns = read_columns([part for part in parts if isinstance(part, Cards)], ruler, first_label)
    return Board.checked(columns, cells, tops)


def _check_deck(parts: Sequence[BoardLine], lines: Sequence[Line]) -> None:
    seen: dict[Card, list[int]] = defaultdict(list)
    for part in parts:
        for card in part.cards:
            seen[card].append(part.line.number)
    doubled = [f"{label(card)} ({_lines(seen[card])})" for card in DECK if len(seen[card]) > 1]
    missing = [label(card) for card in DECK if not seen[card]]
    faults = [
        f"{fault}: {_some(found)}."
        for fault, found in (("Doubled", doubled), ("Missing", missing))
        if found
    ]
    if faults:
        numbers = [line.number for line in lines if line.words]
        where = f"Lines {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"Line {numbers[0]}"
        raise Unreadable(f"{where}: a board holds each of the 52 cards once. {' '.join(faults)}")


def _lines(numbers: list[int]) -> str:
    first, second = numbers[:2]
    return f"line {first}" if first == second else f"lines {first} and {second}"


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
