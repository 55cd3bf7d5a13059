"""One line of a written board, as the piles that it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypeAlias

from games.notation.boards.cards import is_gap, read_any_card, read_card, read_foundation
from games.notation.errors import Unreadable, quoted
from games.notation.text_lines import TextLine
from games.rules import CELLS, COLUMNS, Card
from games.wording import _

PileKind: TypeAlias = Literal["foundations", "cells", "talon", "stock", "column", "unlabelled"]
"""A talon is PySolFC's. Any other stock or waste is a `stock`, whose order is not known."""

_LABEL = re.compile(
    r"\b(?:(?P<foundations>found(?:ation)?s?|home)|(?P<cells>(?:free ?)?cells?|fc)"
    r"|(?P<talon>talon)|(?P<stock>stock|waste)"
    r"|col(?:umn)?|cascade|stack|pile|tableau(?= ?#?[0-9]))"
    r" ?#?(?P<key>[0-9a-hs])? ?:",
    re.IGNORECASE,
)
_NAMED_KINDS: tuple[PileKind, ...] = ("foundations", "cells", "talon", "stock")
_COLUMN_MARK = re.compile(r":|(?:col(?:umn)? ?)?(?P<key>[0-8])(?:[:.)]|(?=\s))", re.IGNORECASE)
_PADDED_CELL = re.compile(r"    |(?:  | (?=10))((?:10|\S)\S)")


@dataclass(frozen=True, slots=True)
class WrittenPile:
    """Holds the text after one label. A line with no label is a column, a row, or blank."""

    kind: PileKind
    key: str
    """The number or letter in the label, as in `Cell b:`."""
    line: TextLine
    named: bool = False
    """Whether the label is a word, and not only a colon or a number."""

    @property
    def blank(self) -> bool:
        return self.kind == "unlabelled" and not self.line.words

    @property
    def cards(self) -> list[Card]:
        """Raises `Unreadable` for a word that does not belong here."""
        cards: list[Card] = []
        for word in self.line.words:
            card, home = read_any_card(word), read_foundation(word)
            if self.kind == "foundations" and home is not None:
                # A foundation is given by its top card, or card by card from the ace.
                new = [each for each in home if each not in cards]
                if new != home and not (card and new == [card]):
                    raise self._refusal(
                        word, _("%(text)s gives a suit's foundation a second time.")
                    )
                cards += new
            elif card or (self.kind == "unlabelled" and home is not None):
                cards += [card] if card else home or []
            elif self.kind == "foundations" and not is_gap(word):
                raise self._refusal(
                    word,
                    _(
                        "%(text)s is not a foundation. Write the suit, then its top "
                        "rank, as in H-5."
                    ),
                )
            elif not is_gap(word):
                raise self._refusal(
                    word, _("%(text)s is not a card. Write rank then suit, as in TD.")
                )
        return cards

    def _refusal(self, word: str, cause: str) -> Exception:
        return self.line.refusal(cause % {"text": quoted(word)})


@lru_cache(maxsize=1)
def piles_in(line: TextLine) -> list[WrittenPile]:
    text = line.text.lstrip(" \t,;|")
    if not _LABEL.match(text):
        if mark := _COLUMN_MARK.match(text):
            return [
                WrittenPile("column", mark["key"] or "", replace(line, text=text[mark.end() :]))
            ]
        return [WrittenPile("unlabelled", "", line)]
    parts = _LABEL.split(text)[1:]
    return [
        WrittenPile(
            next((kind for kind, word in zip(_NAMED_KINDS, words, strict=True) if word), "column"),
            (key or "").lower(),
            TextLine(line.number, rest.rstrip()),
            named=True,
        )
        for *words, key, rest in zip(*[iter(parts)] * (_LABEL.groups + 1), strict=True)
    ]


def piles_of(lines: Sequence[TextLine]) -> list[WrittenPile]:
    return [pile for line in lines if not is_ruler(line) for pile in piles_in(line)]


def cards_in(line: TextLine) -> set[Card]:
    """The cards on a line of a board. A line with a mistake in it has none."""
    try:
        return {card for pile in piles_in(line) for card in pile.cards}
    except Unreadable:
        return set()


def is_ruler(line: TextLine) -> bool:
    """Whether the line numbers or underlines the columns, above or below rows."""
    marks = tuple(word.strip("().:") for word in line.words)
    return marks in (COLUMNS, tuple("01234567"), ("--",) * len(COLUMNS))


def in_order(piles: list[WrittenPile]) -> list[WrittenPile]:
    """Puts piles where their numbers or letters say. Those that are not given are blank."""
    keys = [pile.key for pile in piles]
    if not any(keys):
        return piles
    names = "abcdefgh" if max(keys).isalpha() else "01234567" if "0" in keys else "12345678"
    placed: dict[int, WrittenPile] = {}
    for index, pile in enumerate(piles):
        place = names.find(pile.key) if pile.key else index
        if place < 0 or placed.setdefault(place, pile) is not pile:
            raise pile.line.refusal(_("give each pile a number of its own, or number none."))
    blank = WrittenPile("unlabelled", "", TextLine(piles[0].line.number, ""))
    return [placed.get(place, blank) for place in range(max(placed) + 1)]


def read_cells(piles: list[WrittenPile]) -> list[Card | None]:
    held = [card for pile in in_order(piles) for card in _cells_in(pile.line) or [None]]
    if any(held[len(CELLS) :]):
        raise piles[-1].line.refusal(
            _("a board has %(length)s cells; this one has %(found)s.")
            % {"length": len(CELLS), "found": len(held)}
        )
    padding: list[Card | None] = [None] * len(CELLS)
    return (held + padding)[: len(CELLS)]


def _cells_in(line: TextLine) -> list[Card | None]:
    """fc-solve gives each cell four characters, and a spreadsheet gives each a field."""
    written = [read_card(word) for word in line.words]
    for fields in (
        [] if _PADDED_CELL.sub("", line.text) else _PADDED_CELL.findall(line.text),
        [field.strip() for field in re.split("[\t,;]", re.sub("^[\t,;]", "", line.text))],
    ):
        held = [read_card(field) for field in fields[: len(CELLS)]]
        if sum(card is not None for card in held) == len(written):
            return held
    return written
