"""Cards as small numbers, ordered so that building is a shift of bits.

`card >> 2` is the rank from 0. `card ^ 1` is its sibling, the other card of that rank and colour.
A card lies on `card + 4` or its sibling, and `(card + 4) ^ 2` is next in its suit.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.rules.cards import KING, Card, card_of
from games.solver.bits import Cards, each

NAMES = [card_of(rank + 1, suit) for rank in range(KING) for suit in ("CSDH", "DHCS")[rank % 2]]
NUMBER = {name: card for card, name in enumerate(NAMES)}

EVERY_CARD: Cards = (1 << len(NAMES)) - 1
ACES: Cards = 0b1111
KINGS: Cards = ACES << 48
FIRST_SIBLINGS: Cards = EVERY_CARD // 0b11
_FIRST_COLOUR: Cards = EVERY_CARD // 0b1111 * 0b11

TABLE, HOME = 0, 1
"""The two places that a card can be sent to. Which column it goes to makes no difference."""


def cards_of(names: Iterable[Card]) -> Cards:
    return sum(1 << NUMBER[name] for name in names)


def with_siblings(cards: Cards) -> Cards:
    return ((cards | cards >> 1) & FIRST_SIBLINGS) * 0b11


def next_in_suit(cards: Cards) -> Cards:
    return ((cards & _FIRST_COLOUR) << 6 | (cards & ~_FIRST_COLOUR) << 2) & EVERY_CARD


class Foundations(NamedTuple):
    """Holds what follows from the cards that are home."""

    wanted: Cards
    safe: Cards
    """The wanted cards that no win needs in a column."""
    returnable: Cards
    """The top cards that a win could need back."""


@lru_cache(maxsize=4096)
def foundations(home: Cards) -> Foundations:
    wanted = (next_in_suit(home) | ACES) & ~home
    tops = [card for card in each(home) if not next_in_suit(1 << card) & home]
    return Foundations(
        wanted,
        sum(1 << card for card in each(wanted) if _is_safe(card, home)),
        sum(1 << card for card in tops if not _is_safe(card, home)),
    )


def _is_safe(card: int, home: Cards) -> bool:
    """Whether the cards that could be built on it, and on those, can all go home instead."""
    other_colour = with_siblings(1 << (card ^ 2)) >> 8
    same_colour = 1 << (card ^ 3) >> 12
    return not (other_colour | same_colour) & ~home
