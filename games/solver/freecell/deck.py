"""Cards as small numbers, and sets of cards as the bits of an integer.

A card is its index in `DECK`. `card >> 2` is its rank from 0, and `card + 4` is next in its suit.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from games.rules import DECK
from games.rules.cards import builds_on, is_red, rank
from games.solver.bits import Cards, each

Place: TypeAlias = int
"""What a card lies on: another card, or one of the three below. Piles have no names here."""
FLOOR, CELL, HOME = 52, 53, 54

Placement: TypeAlias = tuple[int, Place]
"""A card, with any that lie on it, and where it goes."""

NUMBER = {name: card for card, name in enumerate(DECK)}
EVERY_CARD: Cards = (1 << len(DECK)) - 1
ACES: Cards = 0b1111

KEY = [[place << 6 * card for place in range(HOME + 1)] for card in range(len(DECK))]
"""A position's key is the sum of `KEY[card][place]`: six bits a card, so no two keys collide."""


def cards_of(names: Iterable[str]) -> Cards:
    return sum(1 << NUMBER[name] for name in names)


TAKES = [cards_of(other for other in DECK if builds_on(other, name)) for name in DECK]
"""For each card, the two that may lie on it."""


def _outlived(name: str) -> Cards:
    """The cards that must be home before this one is of no use, even if cards may come back.

    Only cards of the other colour and one rank lower can lie on it. They in turn are of use
    until the rank below them is home. An ace never needs a place, so a two is never of use.
    """
    if rank(name) <= 2:
        return 0
    return cards_of(
        other
        for other in DECK
        if rank(name) - rank(other) == (2 if is_red(other) == is_red(name) else 1)
    )


_OUTLIVED = [_outlived(name) for name in DECK]


def wanted(home: Cards) -> Cards:
    """The next card of each foundation."""
    return (home << 4 | ACES) & ~home & EVERY_CARD


def _useless(cards: Cards, home: Cards) -> Cards:
    return sum(1 << card for card in each(cards) if not _OUTLIVED[card] & ~home)


@cache
def spent(home: Cards) -> Cards:
    """The cards that can go home now, and that no winning line could miss."""
    return _useless(wanted(home), home)


@cache
def returnable(home: Cards) -> Cards:
    """The top cards of the foundations that could be of use again."""
    tops = home & ~(home >> 4)
    return tops ^ _useless(tops, home)
