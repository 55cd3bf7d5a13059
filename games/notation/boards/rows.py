"""A board written a row a line, where a card's place in its line gives its column."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from games.notation.boards.cards import is_gap, read_card, read_foundation
from games.notation.text_lines import WORD, TextLine
from games.rules import CELLS, COLUMNS, Card

Columns: TypeAlias = list[list[Card]]
_Measure: TypeAlias = Callable[[str], list[int]]
"""Gives the place of each word in a line."""

_WIDTH = len(COLUMNS)
_PITCHES = range(3, 10)
"""The characters from one column to the next."""
_SEPARATOR = re.compile("[\t,;|]")


@dataclass(frozen=True, slots=True)
class Grid:
    """One way to stack the rows into columns, and the place at which each column stands."""

    columns: Columns
    measure: _Measure
    marks: Sequence[int]

    def top_row(self, line: TextLine) -> tuple[list[Card | None], list[Card]] | None:
        """Reads the cells above the first four columns, and the cards at home to their right."""
        words, places = line.words, self.measure(line.text)
        if len(places) != len(words) or not (self.marks or len(words) == _WIDTH):
            return None
        cells: list[Card | None] = [None] * len(CELLS)
        home: list[Card] = []
        for slot, (word, place) in enumerate(zip(words, places, strict=True)):
            if len(words) != _WIDTH:
                slot = _nearest(self.marks, place)
                if slot < len(CELLS) and (abs(self.marks[slot] - place) > 1 or cells[slot]):
                    return None
            if slot < len(CELLS) and (card := read_card(word)):
                cells[slot] = card
            else:
                home += read_foundation(word) or []
        return cells, home


def grids_of(rows: Sequence[TextLine], ruler: TextLine | None, margin: int) -> list[Grid]:
    """Every way in which the rows make eight columns with no card under a gap."""
    places = [[at for at, word in enumerate(row.words) if read_card(word)] for row in rows]
    columns = None if _has_holes(rows) else _stacked(rows, places)
    first = _starts(rows[0].text) if rows else []
    by_order = [Grid(columns, _starts, first if len(first) == _WIDTH else [])] if columns else []
    if by_order and any(is_gap(word) for row in rows for word in row.words):
        return by_order
    for measures in ([_fields], [_starts_with_short_tens, _starts, _ends], [_tab_stops]):
        if grids := [grid for each in measures for grid in _lined_up(rows, each, ruler, margin)]:
            return grids
    indented = rows and len(first) < _WIDTH and first[0] - margin >= _PITCHES[0]
    return [] if indented else by_order


def _has_holes(rows: Sequence[TextLine]) -> bool:
    """Whether a short row has room for another card before one of its own."""
    indent = min((_starts(row.text)[0] for row in rows[1:]), default=0)
    for row in rows:
        lead, *between, _ = (len(s) + 2 * len(_SEPARATOR.findall(s)) for s in WORD.split(row.text))
        room = max(between, default=0) - min(between, default=0)
        room = max(room, _starts(row.text)[0] - indent, lead * (row.text[0] in "\t,;"))
        if len(row.words) < _WIDTH and room >= _PITCHES[0]:
            return True
    return False


def _lined_up(
    rows: Sequence[TextLine], measure: _Measure, ruler: TextLine | None, margin: int
) -> Iterator[Grid]:
    places = []
    for row in rows:
        if len(found := measure(row.text)) != len(row.words):
            return
        places.append([at for at, word in zip(found, row.words, strict=True) if read_card(word)])
    used = sorted({at for found in places for at in found})
    for marks in _marks(used, measure, ruler, margin):
        if columns := _stacked(rows, [[_nearest(marks, at) for at in found] for found in places]):
            yield Grid(columns, measure, marks)


def _marks(
    used: list[int], measure: _Measure, ruler: TextLine | None, margin: int
) -> Iterator[Sequence[int]]:
    """The places at which the eight columns may stand. Only empty columns leave any doubt."""
    pitches, margin = (range(1, 2), 0) if measure is _fields else (_PITCHES, margin)
    if len(used) > _WIDTH or any(b - a < pitches[0] for a, b in pairwise(used)):
        return
    if len(used) == _WIDTH:
        yield used
    elif ruler and len(marks := measure(ruler.text)) == _WIDTH:
        if len({_nearest(marks, at) for at in used}) == len(used):
            yield marks
    elif used:
        for pitch in pitches:
            for first in range(used[0], margin - 1, -pitch)[:_WIDTH]:
                if set(used) <= set(spaced := range(first, first + _WIDTH * pitch, pitch)):
                    yield spaced


def _stacked(rows: Sequence[TextLine], places: Sequence[Sequence[int]]) -> Columns | None:
    columns: Columns = [[] for _ in COLUMNS]
    for depth, (row, found) in enumerate(zip(rows, places, strict=True)):
        for card, index in zip(filter(None, map(read_card, row.words)), found, strict=True):
            if index >= _WIDTH or len(columns[index]) != depth:
                return None
            columns[index].append(card)
    return columns


def _nearest(marks: Sequence[int], place: int) -> int:
    return min(range(len(marks)), key=lambda index: abs(marks[index] - place))


def _fields(text: str) -> list[int]:
    fields = _SEPARATOR.split(text.lstrip(" ").removeprefix("|"))
    if len(fields) == 1 and text[:1].isspace():
        return []
    return [index for index, field in enumerate(fields) if field.strip()]


def _starts(text: str) -> list[int]:
    return [word.start() for word in WORD.finditer(text)]


def _starts_with_short_tens(text: str) -> list[int]:
    return _starts(text.replace("10", "T"))


def _ends(text: str) -> list[int]:
    """For ranks set flush right, so that a 10 sticks out to the left."""
    return [max(word.end() - 2, 0) for word in WORD.finditer(text)]


def _tab_stops(text: str) -> list[int]:
    return _starts(text.expandtabs())
