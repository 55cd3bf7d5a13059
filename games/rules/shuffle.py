"""Deal numbers, and the shuffle that every game shares: Microsoft FreeCell's and FreeCell Pro's."""

import random
import re
from collections.abc import Iterable, Iterator

from games.rules.cards import Card
from games.rules.typed_text import plain
from games.wording import Amount, _

LAST_DEAL = 2**33 - 1
LAST_RANDOM_DEAL = 1_000_000

# These two patterns are also how an imported file names its deal.
DEAL_PREFIX = (
    r"(?:(?:#+ ?)?(?:(?:ms |microsoft )?free ?cell )?(?:game|deal)(?: number| no\.?)?:?\s*+#?"
    r"|(?:ms |microsoft )?free ?cell(?: number| no\.?)?(?: ?#)?|#?ms|#)"
)
DEAL_NUMBER = (
    r"(?P<number>[0-9]{1,3}(?P<mark>[, .'])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,5}"
    r"|(?:\B-)?[0-9]{1,20})"
)
_TYPED = re.compile(rf"{DEAL_PREFIX}? ?{DEAL_NUMBER}", re.IGNORECASE)


class BadDeal(ValueError):
    def __init__(self, number: int = 0) -> None:
        super().__init__(
            _(
                "Deal %(number)s is one that Microsoft laid out by hand, and cannot be won. "
                "To play it, import it as a board."
            )
            % {"number": number}
            if number in (-1, -2)
            else _("A deal is a whole number from 1 to %(last)s.") % {"last": Amount(LAST_DEAL)}
        )


def shuffled(cards: Iterable[Card], number: int) -> list[Card]:
    """The cards in the order in which that deal gives them."""
    if not 1 <= number <= LAST_DEAL:
        raise BadDeal(number)
    deck, dealt, randoms = list(cards), [], _random_numbers(number)
    while deck:
        place = next(randoms) % len(deck)
        dealt.append(deck[place])
        deck[place] = deck[-1]
        deck.pop()
    return dealt


def random_number() -> int:
    """Any of the first million deals, whether or not it can be won."""
    return random.SystemRandom().randint(1, LAST_RANDOM_DEAL)


def read_deal_number(text: str) -> int:
    """A number as people type it: 617, #617, 11,982, 11 982, ms617 or Game 617."""
    typed = _TYPED.fullmatch(" ".join(plain(text).split()))
    number = int(re.sub("[, .']", "", typed["number"])) if typed else 0
    if not 1 <= number <= LAST_DEAL:
        raise BadDeal(number)
    return number


def _random_numbers(number: int) -> Iterator[int]:
    """Microsoft's C `rand`, with FreeCell Pro's two ways of stretching it past 2**31."""
    seed = number % 2**32
    while True:
        seed = (214013 * seed + 2531011) % 2**32
        high = seed >> 16
        if number < 2**31:
            yield high & 0x7FFF
        elif number < 2**32:
            yield high | 0x8000
        else:
            yield high + 1
