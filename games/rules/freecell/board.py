"""A position: where each of the 52 cards lies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypedDict

from games.rules.board_data import check_deck, read_fields, read_foundations, read_list
from games.rules.building import cards_home
from games.rules.cards import DECK, SUITS, Card, rank, suit
from games.rules.moves import HOME, Pile, split_cards
from games.rules.variant import POINTS_PER_CARD, AnyBoard, BadBoard
from games.wording import _

COLUMNS: tuple[Pile, ...] = tuple("12345678")
CELLS: tuple[Pile, ...] = tuple("abcd")
PILES: tuple[Pile, ...] = (*COLUMNS, *CELLS, HOME)


class BoardData(TypedDict):
    columns: list[list[Card]]
    cells: list[Card | None]
    foundations: dict[str, int]


@dataclass(frozen=True, slots=True)
class Board:
    """Holds a FreeCell position.

    Columns list the buried card first. Foundations are top ranks, in the order of `SUITS`.
    """

    variant: ClassVar[str] = "freecell"
    face_down: ClassVar[frozenset[Card]] = frozenset()

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...] = (None, None, None, None)
    foundations: tuple[int, ...] = (0, 0, 0, 0)

    @classmethod
    def checked(
        cls,
        columns: Sequence[Sequence[Card]],
        cells: Sequence[Card | None],
        foundations: Mapping[str, int],
    ) -> Self:
        """A board from outside. Raises `BadBoard` unless it holds each card exactly once."""
        if len(columns) != len(COLUMNS):
            raise BadBoard(
                _("A board has 8 columns; this one has %(length)s.") % {"length": len(columns)}
            )
        if len(cells) != len(CELLS):
            raise BadBoard(
                _("A board has 4 cells; this one has %(length)s.") % {"length": len(cells)}
            )
        board = cls(
            tuple(tuple(column) for column in columns),
            tuple(cells),
            read_foundations(foundations),
        )
        check_deck(board.cards(), DECK)
        return board

    @classmethod
    def from_data(cls, data: BoardData) -> Self:
        columns, cells, foundations = read_fields(data, "columns", "cells", "foundations")
        columns = [read_list(column, "columns[]") for column in read_list(columns, "columns")]
        return cls.checked(columns, read_list(cells, "cells"), foundations)

    def to_data(self) -> BoardData:
        return {
            "columns": [list(column) for column in self.columns],
            "cells": list(self.cells),
            "foundations": dict(zip(SUITS, self.foundations, strict=True)),
        }

    @classmethod
    def unpack(cls, text: str) -> Self:
        """Reads what `pack` wrote, and trusts it."""
        *columns, cells, foundations = text.split("/")
        return cls(
            tuple(map(tuple, map(split_cards, columns))),
            tuple(None if card == "--" else card for card in split_cards(cells)),
            tuple(int(digit, 16) for digit in foundations),
        )

    def pack(self) -> str:
        """One short line: eight columns, the cells, then the foundations in hexadecimal."""
        cells = "".join([card or "--" for card in self.cells])
        foundations = "{:x}{:x}{:x}{:x}".format(*self.foundations)
        return "/".join((*map("".join, self.columns), cells, foundations))

    @property
    def score(self) -> int:
        return POINTS_PER_CARD * sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def home(self, suit: str) -> int:
        """The top rank on a suit's foundation."""
        return self.foundations[SUITS.index(suit)]

    def column(self, pile: Pile) -> tuple[Card, ...]:
        return self.columns[COLUMNS.index(pile)]

    def cell(self, pile: Pile) -> Card | None:
        return self.cells[CELLS.index(pile)]

    def is_home(self, card: Card) -> bool:
        return rank(card) <= self.home(suit(card))

    def pile_of(self, card: Card) -> Pile:
        if self.is_home(card):
            return HOME
        if card in self.cells:
            return CELLS[self.cells.index(card)]
        return next(p for p, column in zip(COLUMNS, self.columns, strict=True) if card in column)

    def exposed(self) -> list[tuple[Pile, Card]]:
        """The last card of each column, then the cards in cells."""
        last = (column[-1] if column else None for column in self.columns)
        piles = zip((*COLUMNS, *CELLS), (*last, *self.cells), strict=True)
        return [(pile, card) for pile, card in piles if card]

    def cards(self) -> list[Card]:
        return [
            *(card for column in self.columns for card in column),
            *(card for card in self.cells if card is not None),
            *cards_home(self),
        ]


def as_freecell(board: AnyBoard) -> Board:
    """For code that knows no other game. Raises `BadBoard`."""
    if not isinstance(board, Board):
        raise BadBoard(
            _("This is a board of %(variant)s, not of FreeCell.") % {"variant": board.variant}
        )
    return board
