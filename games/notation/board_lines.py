"""The kinds of line that a written board has, each read by itself."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from games.notation.faults import quoted
from games.notation.spelling import RANK_SPELLINGS, SUIT_SPELLINGS, is_gap, read_card
from games.notation.text import Line
from games.rules import CELLS, COLUMNS, RANKS, Card

_FOUNDATIONS = re.compile(r"[\s,;]*(?:foundations?|founds?|home)\s*:", re.IGNORECASE)
_CELLS = re.compile(r"[\s,;]*(?:free ?cells?|cells|fc)\s*:", re.IGNORECASE)
_COLUMN_MARK = re.compile(r"\s*(?::|(?:col(?:umn)? ?)?[1-8](?:[:.)]|(?=\s)))", re.IGNORECASE)
_TOPS = {
    **{written: RANKS.index(rank) + 1 for written, rank in RANK_SPELLINGS.items()},
    **{str(top): top for top in range(len(RANKS) + 1)},
}
_CELL_WIDTH = 4


@dataclass(frozen=True, slots=True)
class Foundations:
    line: Line
    tops: dict[str, int]

    @property
    def cards(self) -> list[Card]:
        return [rank + suit for suit, top in self.tops.items() for rank in RANKS[:top]]


@dataclass(frozen=True, slots=True)
class Cells:
    line: Line
    held: tuple[Card | None, ...]

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.held if card]


@dataclass(frozen=True, slots=True)
class Cards:
    """A column or a row. With no cards and no mark, a blank line."""

    line: Line
    cards: list[Card]
    marked: bool
    """Whether a colon or a number in front says that this is a column."""

    @property
    def blank(self) -> bool:
        return not (self.cards or self.marked)


BoardLine: TypeAlias = Foundations | Cells | Cards


def label_of(line: Line) -> type[Foundations] | type[Cells] | None:
    if _FOUNDATIONS.match(line.text):
        return Foundations
    return Cells if _CELLS.match(line.text) else None


def is_ruler(line: Line) -> bool:
    """Whether the line numbers the columns, above or below rows."""
    return tuple(word.strip("().:") for word in line.words) in (COLUMNS, tuple("01234567"))


def without_mark(line: Line) -> Line:
    mark = _COLUMN_MARK.match(line.text)
    return Line(line.number, line.text[mark.end() :]) if mark else line


def read_board_line(line: Line) -> BoardLine:
    if label := _FOUNDATIONS.match(line.text):
        return _read_foundations(Line(line.number, line.text[label.end() :]))
    if label := _CELLS.match(line.text):
        return _read_cells(Line(line.number, line.text[label.end() :]))
    rest = without_mark(line)
    return Cards(line, [card for card in _places(rest) if card], marked=rest is not line)


def _places(line: Line) -> list[Card | None]:
    for word in line.words:
        if not (read_card(word) or is_gap(word)):
            raise line.refusal(f"{quoted(word)} is not a card. Write rank then suit, as in TD.")
    return [read_card(word) for word in line.words]


def _read_foundations(line: Line) -> Foundations:
    tops: dict[str, int] = {}
    for word in line.words:
        if is_gap(word):
            continue
        card = read_card(word)
        name, _, top = (f"{card[1]}-{card[0]}" if card else word.upper()).partition("-")
        if name not in SUIT_SPELLINGS or top not in _TOPS:
            raise line.refusal(
                f"{quoted(word)} is not a foundation. Write the suit, then its top rank, as in H-5."
            )
        if SUIT_SPELLINGS[name] in tops:
            raise line.refusal(f"{quoted(word)} gives a suit's foundation a second time.")
        tops[SUIT_SPELLINGS[name]] = _TOPS[top]
    return Foundations(line, tops)


def _read_cells(line: Line) -> Cells:
    held = _places(line)
    if any(held[len(CELLS) :]):
        raise line.refusal(f"a board has {len(CELLS)} cells; this one has {len(held)}.")
    if all(held):
        held = _spaced_cells(line.text, len(held)) or held
    return Cells(line, tuple([*held, *[None] * len(CELLS)][: len(CELLS)]))


def _spaced_cells(text: str, count: int) -> list[Card | None] | None:
    """fc-solve gives each cell four characters, and a spreadsheet gives each a field."""
    text = text.replace("10", "T")
    padded = [text[at : at + _CELL_WIDTH] for at in range(0, len(text), _CELL_WIDTH)]
    for fields in (
        [field.lstrip() for field in padded if len(field) == _CELL_WIDTH],
        [field.strip() for field in re.split("[\t,;]", re.sub("^[\t,;]", "", text))],
    ):
        held = [read_card(field) for field in fields[: len(CELLS)]]
        if sum(card is not None for card in held) == count:
            return held
    return None
