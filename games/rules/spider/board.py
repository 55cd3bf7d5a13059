"""A Spider position: where each of the 104 cards lies, and which are face down."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from typing import Self

from games.rules.board_data import check_deck, read_fields, read_list
from games.rules.cards import RANKS, SUITS, Card, face
from games.rules.columns import ColumnBoard, read_columns
from games.rules.moves import HOME, STOCK, Pile, Step, split_twins
from games.rules.shuffle import shuffled
from games.rules.variant import POINTS_PER_CARD, BadBoard

COLUMNS: tuple[Pile, ...] = tuple(map(str, range(1, 11)))
PILES: tuple[Pile, ...] = (*COLUMNS, STOCK, HOME)

DECKS: dict[str, tuple[Card, ...]] = {
    variant: tuple(f"{rank}{suit}{twin}" for rank in RANKS for twin, suit in enumerate(suits, 1))
    for variant, suits in {
        "spider1": "SSSSSSSS",
        "spider2": "HHHHSSSS",
        "spider4": "CCDDHHSS",
    }.items()
}
_DEALT = 54


@dataclass(frozen=True, slots=True)
class Board(ColumnBoard):
    """Holds a Spider position. `home` lists the finished runs, each from its ace."""

    home: tuple[Card, ...] = ()

    @classmethod
    def deal(cls, variant: str, number: int) -> Self:
        cards = tuple(shuffled(DECKS[variant], number))
        columns = tuple(cards[i : _DEALT : len(COLUMNS)] for i in range(len(COLUMNS)))
        down = tuple(len(column) - 1 for column in columns)
        return cls(variant, columns, down, cards[_DEALT:][::-1])

    @classmethod
    def from_data(cls, variant: str, data: object) -> Self:
        """Raises `BadBoard` unless it holds each card once, and only whole runs are home."""
        columns, down, stock, home = read_fields(data, "columns", "down", "stock", "home")
        board = cls(
            variant,
            *read_columns(columns, down, len(COLUMNS)),
            read_list(stock, "stock"),
            read_list(home, "home"),
        )
        check_deck([*chain(*board.columns), *board.stock, *board.home], DECKS[variant])
        faces = Counter(map(face, board.home))
        if any(faces[rank + suit] != faces["A" + suit] for rank in RANKS for suit in SUITS):
            raise BadBoard("`home` holds only whole runs, each ace to king of one suit.")
        return board

    def to_data(self) -> dict[str, object]:
        return {
            "columns": [list(column) for column in self.columns],
            "down": list(self.down),
            "stock": list(self.stock),
            "home": list(self.home),
        }

    @classmethod
    def unpack(cls, text: str) -> Self:
        """Reads what `pack` wrote, and trusts it."""
        variant, _, text = text.partition(":")
        *piles, down = text.split("/")
        *columns, stock, home = map(tuple, map(split_twins, piles))
        return cls(variant, tuple(columns), tuple(map(int, down.split(","))), stock, home)

    def pack(self) -> str:
        """The columns, the stock, the cards at home, then `down`."""
        piles = map("".join, (*self.columns, self.stock, self.home))
        return f"{self.variant}:{'/'.join(piles)}/{','.join(map(str, self.down))}"

    @property
    def score(self) -> int:
        return POINTS_PER_CARD * len(self.home)

    @property
    def won(self) -> bool:
        return len(self.home) == len(DECKS[self.variant])

    def is_home(self, card: Card) -> bool:
        return card in self.home

    def after(self, step: Step) -> "Board":
        """The board after a step, which is not checked."""
        stock, home = step.applied(STOCK, self.stock), step.applied(HOME, self.home)
        return Board(self.variant, *self.columns_after(step), stock, home)
