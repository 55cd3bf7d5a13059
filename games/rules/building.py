"""Building as FreeCell and Klondike do: down in alternating colours, and home by suit."""

from collections.abc import Iterator
from typing import Protocol

from games.rules.cards import SUITS, Card, builds_on, card_of, is_red, label, rank, rank_name, suit
from games.rules.moves import IllegalMove
from games.wording import _


class HasFoundations(Protocol):
    def home(self, suit: str) -> int:
        """The top rank on a suit's foundation."""


def fits_home(board: HasFoundations, card: Card) -> bool:
    return board.home(suit(card)) + 1 == rank(card)


def is_safe_home(board: HasFoundations, card: Card) -> bool:
    """Whether `card` fits its foundation, and no card still out could need to lie on it."""
    if not fits_home(board, card):
        return False
    opposite = "CS" if is_red(card) else "DH"
    return rank(card) <= 2 or all(board.home(name) >= rank(card) - 1 for name in opposite)


def cards_home(board: HasFoundations) -> Iterator[Card]:
    return (card_of(r, name) for name in SUITS for r in range(1, board.home(name) + 1))


def foundation_tops(board: HasFoundations) -> Iterator[Card]:
    return (card_of(board.home(name), name) for name in SUITS if board.home(name))


def check_goes_home(board: HasFoundations, card: Card) -> None:
    if not fits_home(board, card):
        before = card_of(rank(card) - 1, suit(card))
        raise IllegalMove(
            _("The %(card)s cannot go home before the %(other)s.")
            % {"card": label(card), "other": label(before)}
        )


def check_comes_back(board: HasFoundations, card: Card) -> None:
    if rank(card) < board.home(suit(card)):
        raise IllegalMove(_("Only the top card of a foundation can come back."))


def check_builds_on(card: Card, below: Card) -> None:
    if not builds_on(card, below):
        colour = _("a black %(rank)s") if is_red(below) else _("a red %(rank)s")
        wanted = _("no card") if rank(below) == 1 else colour % {"rank": rank_name(rank(below) - 1)}
        raise IllegalMove(
            _("The %(card)s cannot go on the %(other)s, which takes %(wanted)s.")
            % {"card": label(card), "other": label(below), "wanted": wanted}
        )
