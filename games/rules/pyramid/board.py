"""A Pyramid position: where each of the 52 cards lies, and the pass through the stock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from games.rules.board_data import check_deck, read_fields, read_list, read_number
from games.rules.cards import DECK, Card
from games.rules.moves import HOME, STOCK, WASTE, Pile, Step, split_cards
from games.rules.variant import POINTS_PER_CARD, BadBoard
from games.wording import _

PLACES: tuple[Pile, ...] = tuple(map(str, range(1, 29)))
PILES: tuple[Pile, ...] = (*PLACES, STOCK, WASTE, HOME)
PASSES = 3

_ROWS = 7
COVERED_BY: tuple[tuple[int, ...], ...] = tuple(
    (index + row, index + row + 1) if row < _ROWS else ()
    for index, row in enumerate(row for row in range(1, _ROWS + 1) for _ in range(row))
)
"""For each index of `Board.pyramid`, the indexes of the two cards that lie on it."""


@dataclass(frozen=True, slots=True)
class Board:
    """Holds a Pyramid position.

    `pyramid` reads from the top and from the left. The other piles list the buried card first.
    """

    variant: ClassVar[str] = "pyramid"
    face_down: ClassVar[frozenset[Card]] = frozenset()

    pyramid: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...] = ()
    home: tuple[Card, ...] = ()
    pass_number: int = 1

    @classmethod
    def dealt(cls, cards: Sequence[Card]) -> Self:
        """Lays out a deck that is listed in the order of dealing."""
        return cls(tuple(cards[: len(PLACES)]), tuple(reversed(cards[len(PLACES) :])))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Raises `BadBoard` unless it holds each card once, and none lies on an empty place."""
        pyramid, stock, waste, home, pass_number = read_fields(
            data, "pyramid", "stock", "waste", "home", "pass"
        )
        board = cls(
            read_list(pyramid, "pyramid", len(PLACES)),
            read_list(stock, "stock"),
            read_list(waste, "waste"),
            read_list(home, "home"),
            read_number(pass_number, "`pass`", 1, PASSES),
        )
        standing = [card for card in board.pyramid if card is not None]
        check_deck([*standing, *board.stock, *board.waste, *board.home], DECK)
        for place, card in zip(PLACES, board.pyramid, strict=True):
            if card is None and board.covering(place):
                raise BadBoard(
                    _("Place %(place)s is empty, but a card still covers it.") % {"place": place}
                )
        return board

    def to_data(self) -> dict[str, object]:
        return {
            "pyramid": list(self.pyramid),
            "stock": list(self.stock),
            "waste": list(self.waste),
            "home": list(self.home),
            "pass": self.pass_number,
        }

    @classmethod
    def unpack(cls, text: str) -> Self:
        """Reads what `pack` wrote, and trusts it."""
        *piles, pass_number = text.partition(":")[2].split("/")
        places, stock, waste, home = map(tuple, map(split_cards, piles))
        pyramid = tuple(None if card == "--" else card for card in places)
        return cls(pyramid, stock, waste, home, int(pass_number))

    def pack(self) -> str:
        """The pyramid, the stock, the waste, the cards at home, then the pass."""
        places = [card or "--" for card in self.pyramid]
        piles = map("".join, (places, self.stock, self.waste, self.home))
        return f"{self.variant}:{'/'.join(piles)}/{self.pass_number}"

    @property
    def score(self) -> int:
        return POINTS_PER_CARD * self.pyramid.count(None)

    @property
    def won(self) -> bool:
        return not any(self.pyramid)

    def is_home(self, card: Card) -> bool:
        return card in self.home

    def pile_of(self, card: Card) -> Pile:
        if card in self.pyramid:
            return PLACES[self.pyramid.index(card)]
        return STOCK if card in self.stock else WASTE if card in self.waste else HOME

    def covering(self, place: Pile) -> list[Card]:
        """The cards that lie on a place, from the left."""
        return [card for index in COVERED_BY[int(place) - 1] if (card := self.pyramid[index])]

    def free_cards(self) -> list[Card]:
        """The pyramid's uncovered cards, then the stock's top and the waste's."""
        places = zip(PLACES, self.pyramid, strict=True)
        uncovered = [card for place, card in places if card and not self.covering(place)]
        return [*uncovered, *self.stock[-1:], *self.waste[-1:]]

    def after(self, step: Step) -> "Board":
        """The board after a step, which is not checked. Only a new pass turns cards over."""
        pyramid = list(self.pyramid)
        if step.source.isdigit():
            pyramid[int(step.source) - 1] = None
        if step.to.isdigit():
            pyramid[int(step.to) - 1] = step.cards[0]
        return Board(
            tuple(pyramid),
            step.applied(STOCK, self.stock),
            step.applied(WASTE, self.waste),
            step.applied(HOME, self.home),
            self.pass_number + step.turned * (1 if step.to == STOCK else -1),
        )
