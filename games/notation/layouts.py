"""Telling a column a line from a row a line."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise
from operator import not_
from typing import NoReturn

from games.notation.board_lines import Cards
from games.notation.faults import Unreadable
from games.notation.rows import Columns, columns_by_order, columns_by_place
from games.notation.text import Line
from games.rules import COLUMNS
from games.rules.cards import builds_on

_WIDTH = len(COLUMNS)
_DEALT = (7, 7, 7, 7, 6, 6, 6, 6)


def read_columns(lines: Sequence[Cards], ruler: Line | None, label: Line | None) -> Columns:
    """`lines` may have blank ones among them. `label` is a Foundations or Freecells line."""
    filled = [line for line in lines if not line.blank]
    if not filled:
        return [[] for _ in COLUMNS]
    as_columns = _a_column_a_line(lines, label)
    if any(line.marked for line in filled):
        return as_columns or _refuse_count(filled, lines)

    margin = min(map(_indent, [label] if label else [line.line for line in filled]))
    lined_up = list(columns_by_place(filled, ruler, margin))
    as_rows = max(lined_up, key=_could_be_played) if lined_up else columns_by_order(filled)
    if not as_rows:
        if not as_columns and (ruler or len(filled) > _WIDTH + 1):
            raise filled[0].line.refusal(
                "these rows do not line up in 8 columns. Keep each card under the one it lies on."
            )
        return as_columns or _refuse_count(filled, lines)
    if ruler or _has_gaps(as_rows):
        return as_rows
    if not as_columns:
        # A few short lines may as well be columns, with the empty ones left out.
        few = len(filled) < _WIDTH and not all(as_rows)
        doubtful = few and _builds([line.cards for line in filled]) > _builds(as_rows)
        if doubtful or not _could_be_played(as_rows):
            _refuse_count(filled, lines)
        return as_rows

    likely = [columns for columns in (as_columns, as_rows) if _could_be_played(columns)]
    if len(likely) == 1:
        return likely[0]
    if not all(as_rows):
        return as_columns
    raise filled[0].line.refusal(
        "these lines could be columns or rows. Start each column with `:`, "
        "or put the numbers 1 to 8 above the rows."
    )


def _a_column_a_line(lines: Sequence[Cards], label: Line | None) -> Columns | None:
    """A blank line is an empty column only where the board would otherwise lack one."""
    filled = [line.cards for line in lines if not line.blank]
    if len(filled) == _WIDTH:
        return filled
    inside = list(dropwhile(lambda line: line.blank, reversed(lines)))[::-1]
    span = list(dropwhile(lambda line: line.blank, inside))
    if len(span) == _WIDTH:
        return [line.cards for line in span]
    # With no card home or in a cell, seven columns and a blank line are a mistake, not a position.
    if label and len(inside) <= _WIDTH <= len(lines):
        return [line.cards for line in lines[:_WIDTH]]
    return None


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def _has_gaps(columns: Columns) -> bool:
    """Whether some row has a gap between two cards. One at its start may be only an indent."""
    return any(len(left) < len(right) for left, right in pairwise(dropwhile(not_, columns)))


def _could_be_played(columns: Columns) -> bool:
    """Play can make a column longer than it was dealt only by building on it."""
    return all(
        builds_on(card, below)
        for column, dealt in zip(columns, _DEALT, strict=True)
        for below, card in pairwise(column[dealt - 1 :])
    )


def _builds(columns: Columns) -> int:
    return sum(builds_on(card, below) for column in columns for below, card in pairwise(column))


def _refuse_count(filled: Sequence[Cards], lines: Sequence[Cards]) -> NoReturn:
    first, last = filled[0].line.number, filled[-1].line.number
    where = f"Line {first}" if first == last else f"Lines {first} to {last}"
    message = f"{where}: a board has {_WIDTH} columns; this one has {len(filled)}."
    if len(filled) < _WIDTH < sum(line.line.number <= last for line in lines):
        message += " There are too many blank lines to tell which columns are empty."
    if len(filled) < _WIDTH:
        message += " Write `:` for an empty column."
    if columns_by_order(filled):
        message += " If the lines are rows, put the numbers 1 to 8 above them."
    raise Unreadable(message)
