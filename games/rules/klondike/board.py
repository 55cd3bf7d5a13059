"""A Klondike position: where each of the 52 cards lies, and which are face down."""

from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Self

from games.rules.board_data import check_deck, read_fields, read_foundations, read_list
from games.rules.building import cards_home
from games.rules.cards import DECK, SUITS, Card, builds_on, label, rank, suit
from games.rules.columns import ColumnBoard, read_columns
from games.rules.moves import HOME, STOCK, WASTE, Pile, Step, split_cards
from games.rules.shuffle import shuffled
from games.rules.variant import POINTS_PER_CARD, BadBoard
from games.wording import _

COLUMNS: tuple[Pile, ...] = tuple("1234567")
PILES: tuple[Pile, ...] = (*COLUMNS, STOCK, WASTE, HOME)

CARDS_DRAWN = {"klondike": 1, "klondike3": 3}


@dataclass(frozen=True, slots=True)
class Board(ColumnBoard):
    """Holds a Klondike position. Foundations are top ranks, in the order of `SUITS`."""

    waste: tuple[Card, ...] = ()
    foundations: tuple[int, ...] = (0, 0, 0, 0)

    @classmethod
    def deal(cls, variant: str, number: int) -> Self:
        """Deals from the right, the face-down cards first, as PySolFC's `ms` deals do."""
        cards = shuffled(DECK, number)[::-1]
        columns: list[list[Card]] = [[] for _ in COLUMNS]
        for size in (6, 5, 4, 3, 2, 1, 7):
            for column in reversed(columns[-size:]):
                column.append(cards.pop())
        return cls(variant, tuple(map(tuple, columns)), tuple(range(len(COLUMNS))), tuple(cards))

    @classmethod
    def from_data(cls, variant: str, data: object) -> Self:
        """Raises `BadBoard` unless it holds each card once, and its face-up cards are runs."""
        columns, down, stock, waste, foundations = read_fields(
            data, "columns", "down", "stock", "waste", "foundations"
        )
        board = cls(
            variant,
            *read_columns(columns, down, len(COLUMNS)),
            read_list(stock, "stock"),
            read_list(waste, "waste"),
            read_foundations(foundations),
        )
        check_deck([*chain(*board.columns), *board.stock, *board.waste, *cards_home(board)], DECK)
        for pile in COLUMNS:
            for below, above in pairwise(board.face_up(pile)):
                if not builds_on(above, below):
                    raise BadBoard(
                        _(
                            "In column %(pile)s the %(card)s lies on the face-up "
                            "%(other)s. Face-up cards "
                            "build down in alternating colours."
                        )
                        % {"pile": pile, "card": label(above), "other": label(below)}
                    )
        return board

    def to_data(self) -> dict[str, object]:
        return {
            "columns": [list(column) for column in self.columns],
            "down": list(self.down),
            "stock": list(self.stock),
            "waste": list(self.waste),
            "foundations": dict(zip(SUITS, self.foundations, strict=True)),
        }

    @classmethod
    def unpack(cls, text: str) -> Self:
        """Reads what `pack` wrote, and trusts it."""
        variant, _, text = text.partition(":")
        *piles, down, foundations = text.split("/")
        *columns, stock, waste = map(tuple, map(split_cards, piles))
        tops = tuple(int(digit, 16) for digit in foundations)
        return cls(variant, tuple(columns), tuple(map(int, down.split(","))), stock, waste, tops)

    def pack(self) -> str:
        """The columns, the stock, the waste, `down`, then the foundations in hexadecimal."""
        piles = map("".join, (*self.columns, self.stock, self.waste))
        foundations = "{:x}{:x}{:x}{:x}".format(*self.foundations)
        return f"{self.variant}:{'/'.join(piles)}/{','.join(map(str, self.down))}/{foundations}"

    @property
    def cards_drawn(self) -> int:
        """The most cards that one draw turns."""
        return CARDS_DRAWN[self.variant]

    @property
    def score(self) -> int:
        return POINTS_PER_CARD * sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def home(self, suit: str) -> int:
        """The top rank on a suit's foundation."""
        return self.foundations[SUITS.index(suit)]

    def is_home(self, card: Card) -> bool:
        return rank(card) <= self.home(suit(card))

    def pile_of(self, card: Card) -> Pile:
        if self.is_home(card):
            return HOME
        return self.column_of(card) or (WASTE if card in self.waste else STOCK)

    def after(self, step: Step) -> "Board":
        """The board after a step, which is not checked."""
        tops = list(self.foundations)
        tops[SUITS.index(suit(step.cards[0]))] += (step.to == HOME) - (step.source == HOME)
        stock, waste = step.applied(STOCK, self.stock), step.applied(WASTE, self.waste)
        return Board(self.variant, *self.columns_after(step), stock, waste, tuple(tops))
