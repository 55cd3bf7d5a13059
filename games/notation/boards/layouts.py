"""Telling a column a line from a row a line. Lines that fit two positions are refused."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from operator import not_

from games.notation.boards.piles import WrittenPile, in_order
from games.notation.boards.rows import Columns, grids_of
from games.notation.errors import Unreadable
from games.notation.text_lines import TextLine
from games.rules import COLUMNS, DECK, Card
from games.rules.cards import builds_on
from games.wording import _, sentences

_WIDTH = len(COLUMNS)
_DEALT = (7, 7, 7, 7, 6, 6, 6, 6)


def column_readings(
    piles: Sequence[WrittenPile], ruler: TextLine | None, label: TextLine | None
) -> Iterator[Columns]:
    """What the piles may be, if all are the tableau's. `label` gives cells or foundations."""
    filled = [pile for pile in piles if not pile.blank]
    if not filled:
        yield [[] for _ in COLUMNS]
        return
    as_columns = _a_column_a_line(piles, label)
    if any(pile.kind == "column" for pile in filled):
        yield from as_columns
        return
    lines = [pile.line for pile in filled]
    margin = min(len(s.text) - len(s.text.lstrip()) for s in [label, *lines] if s) if label else 0
    as_rows = [grid.columns for grid in grids_of(lines, ruler, margin)]
    padded = {len(line.words) for line in lines} == {_WIDTH} and len(filled[-1].cards) < _WIDTH
    if ruler or (as_rows and (padded or all(map(_has_gaps, as_rows)))):
        yield from as_rows
        return
    # Rows under a top row that was not understood must not pass for columns.
    under_top_row = [grid.columns for grid in grids_of(lines[1:], None, margin)]
    wide = any(map(all, as_rows + under_top_row))
    yield from (columns for columns in as_columns if could_be_played(columns) or not wide)
    # A few lines may as well be columns, with the empty ones left out.
    written = [pile.cards for pile in filled] + [[]] * (_WIDTH - len(filled))
    if as_columns or len(written) > _WIDTH or not could_be_played(written):
        yield from filter(could_be_played, as_rows)


def could_be_played(columns: Sequence[Sequence[Card]]) -> bool:
    """Play can make a column longer than it was dealt only by building on it."""
    return all(
        builds_on(card, below)
        for column, dealt in zip(columns, _DEALT, strict=True)
        for below, card in pairwise(column[dealt - 1 :])
    )


def why_no_reading(piles: Sequence[WrittenPile], ruler: TextLine | None) -> Unreadable:
    filled = [pile for pile in piles if not pile.blank]
    first, last = filled[0].line, filled[-1].line
    marked = any(pile.kind == "column" for pile in filled)
    if not marked and len(filled) == _WIDTH and not ruler:
        return two_readings(first)
    if not marked and (ruler or len(filled) > _WIDTH + 1):
        return first.refusal(
            _("these rows do not line up in 8 columns. Keep each card under the one it lies on.")
        )
    message = _("%(lines)s: a board has %(width)s columns; this one has %(length)s.") % {
        "lines": line_range([first, last]),
        "width": _WIDTH,
        "length": len(filled),
    }
    if len(filled) < _WIDTH < sum(pile.line.number <= last.number for pile in piles):
        message = sentences(
            message, _("There are too many blank lines to tell which columns are empty.")
        )
    if len(filled) < _WIDTH:
        message = sentences(message, _("Write `:` for an empty column."))
    if not marked:
        message = sentences(message, _("If the lines are rows, put the numbers 1 to 8 above them."))
    return Unreadable(message)


def two_readings(
    line: TextLine, doubt: str = _("these lines could be columns or rows")
) -> Unreadable:
    return line.refusal(
        _("%(doubt)s. Start each column with `:`, or put the numbers 1 to 8 above the rows.")
        % {"doubt": doubt}
    )


def line_range(lines: Sequence[TextLine]) -> str:
    first, last = lines[0].number, lines[-1].number
    return (
        _("Line %(first)s") % {"first": first}
        if first == last
        else _("Lines %(first)s to %(last)s") % {"first": first, "last": last}
    )


def _a_column_a_line(piles: Sequence[WrittenPile], label: TextLine | None) -> list[Columns]:
    """A blank line is an empty column only where the board would otherwise lack one."""
    at = [index for index, pile in enumerate(piles) if not pile.blank]
    inside = list(piles[at[0] : at[-1] + 1])
    if len(at) == _WIDTH or all(piles[index].key for index in at):
        inside = [piles[index] for index in at]
    inside = in_order(inside)
    columns, lacking = [pile.cards for pile in inside], _WIDTH - len(inside)
    if not lacking:
        return [columns]
    # With no card home or in a cell, seven columns and a blank line are a mistake, not a position.
    if lacking < 0 or not label:
        return []
    if _leaves_out_empty_columns(inside, after_blank=at[0] > 0):
        return [columns + [[]] * lacking]
    # Editors drop the blank lines at either end of a file, so more may have stood there.
    before = at[0] if label.number < piles[at[0]].line.number else _WIDTH
    if min(before, lacking) + len(piles) - 1 - at[-1] < lacking:
        return []
    shifts = range(min(before, lacking) + 1)
    return [[[]] * shift + columns + [[]] * (lacking - shift) for shift in shifts]


def _leaves_out_empty_columns(piles: Sequence[WrittenPile], *, after_blank: bool) -> bool:
    """Whether the lines are an endgame that labels only the columns with cards in them."""
    if sum(len(pile.cards) for pile in piles) == len(DECK):
        return False
    if all(pile.key or pile.blank for pile in piles):
        return True
    if not all(pile.kind == "column" and pile.cards for pile in piles):
        return False
    # Where colons mark the columns, a single missing one is more likely a line that was lost.
    return all(pile.named for pile in piles) or (len(piles) < _WIDTH - 1 and not after_blank)


def _has_gaps(columns: Columns) -> bool:
    """Whether some row has a gap between two cards. One at its start may be only an indent."""
    return any(len(left) < len(right) for left, right in pairwise(dropwhile(not_, columns)))
