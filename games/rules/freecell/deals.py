"""Numbered deals, the same as in Microsoft FreeCell and FreeCell Pro."""

import random

from games.rules.cards import DECK
from games.rules.freecell.board import COLUMNS, Board
from games.rules.shuffle import LAST_RANDOM_DEAL, shuffled

IMPOSSIBLE_DEALS = frozenset({11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948})


def deal(number: int) -> Board:
    dealt = shuffled(DECK, number)
    return Board(tuple(tuple(dealt[i :: len(COLUMNS)]) for i in range(len(COLUMNS))))


def random_deal(chance: random.Random | None = None) -> int:
    """A deal that can be won."""
    chance = chance or random.SystemRandom()
    while (number := chance.randint(1, LAST_RANDOM_DEAL)) in IMPOSSIBLE_DEALS:
        pass
    return number


def fixed_deal(index: int) -> int:
    number = index % LAST_RANDOM_DEAL + 1
    return number + 1 if number in IMPOSSIBLE_DEALS else number


def origin_of_deal(number: int) -> str:
    return "Microsoft FreeCell" if number <= LAST_RANDOM_DEAL else "FreeCell Pro"
