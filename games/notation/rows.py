"""A board written a row a line, where a card's place in its line gives its column."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from games.notation.board_lines import Cards
from games.notation.spelling import read_card
from games.notation.text import Line
from games.rules import COLUMNS, Card

Columns: TypeAlias = list[list[Card]]
_Measure: TypeAlias = Callable[[str], list[int]]

_WIDTH = len(COLUMNS)
_NARROWEST, _WIDEST = 3, 5
"""Characters from one column to the next."""
_WORD = re.compile(r"[^\s,;|]+")
_SEPARATOR = re.compile("[\t,;|]")


def columns_by_place(rows: Sequence[Cards], ruler: Line | None, margin: int) -> Iterator[Columns]:
    """Each way in which the cards line up in at most eight columns, with no card under a gap."""
    for measure in (_fields, _starts_with_short_tens, _starts, _ends):
        places = [measure(row.line.text) for row in rows]
        if any(len(found) != len(row.cards) for found, row in zip(places, rows, strict=True)):
            continue
        used = sorted({place for found in places for place in found})
        if not 0 < len(used) <= _WIDTH:
            continue
        for column_at in _grids(used, measure, ruler, margin):
            if columns := _stacked(rows, [[column_at[at] for at in found] for found in places]):
                yield columns


def columns_by_order(rows: Sequence[Cards]) -> Columns | None:
    """Reads rows that have no gaps, however they are spaced."""
    return _stacked(rows, [range(len(row.cards)) for row in rows])


def _stacked(rows: Sequence[Cards], places: Sequence[Sequence[int]]) -> Columns | None:
    columns: Columns = [[] for _ in COLUMNS]
    for depth, (row, found) in enumerate(zip(rows, places, strict=True)):
        for card, index in zip(row.cards, found, strict=True):
            if not 0 <= index < _WIDTH or len(columns[index]) != depth:
                return None
            columns[index].append(card)
    return columns


def _grids(
    used: list[int], measure: _Measure, ruler: Line | None, margin: int
) -> Iterator[dict[int, int]]:
    """The ways to give each place its column. Only empty columns leave any doubt."""
    if measure is not _fields and any(b - a < _NARROWEST for a, b in pairwise(used)):
        return
    if len(used) == _WIDTH:
        yield {at: index for index, at in enumerate(used)}
    elif measure is _fields:
        yield {at: at for at in used}
    elif ruler:
        marks = [word.start() for word in _WORD.finditer(ruler.text.expandtabs())]
        yield {at: _nearest(marks, at) for at in used}
    else:
        pitch = math.gcd(*(at - used[0] for at in used))
        if not _NARROWEST <= pitch <= _WIDEST:
            if pitch % _NARROWEST:
                return
            pitch = _NARROWEST
        spans_the_table = used[-1] - used[0] == pitch * (_WIDTH - 1)
        origin = used[0] if spans_the_table else margin
        yield {at: (at - origin) // pitch for at in used}


def _nearest(marks: list[int], place: int) -> int:
    return min(range(len(marks)), key=lambda index: abs(marks[index] - place))


def _fields(text: str) -> list[int]:
    fields = _SEPARATOR.split(text)
    if len(fields) == 1 and text[:1].isspace():
        return []
    return [index for index, field in enumerate(fields) if read_card(field.strip())]


def _starts(text: str) -> list[int]:
    return [word.start() for word in _WORD.finditer(text) if read_card(word[0])]


def _starts_with_short_tens(text: str) -> list[int]:
    return _starts(text.replace("10", "T"))


def _ends(text: str) -> list[int]:
    """For ranks set flush right, so that a 10 sticks out to the left."""
    return [word.end() - 2 for word in _WORD.finditer(text) if read_card(word[0])]
