"""Cards as people write them: TD, 10d, 10♦, 1S."""

from games.rules import RANKS, SUITS, Card

RANK_SPELLINGS = {**{name: name for name in RANKS}, "1": "A", "10": "T"}
SUIT_SPELLINGS = dict(zip(SUITS + "♣♦♥♠", SUITS * 2, strict=True))

_CARDS = {
    written_rank + written_suit: rank + suit
    for written_rank, rank in RANK_SPELLINGS.items()
    for written_suit, suit in SUIT_SPELLINGS.items()
}


def read_card(word: str) -> Card | None:
    return _CARDS.get(word.upper())


def is_gap(word: str) -> bool:
    """Whether the word stands where a card would, to say that there is none."""
    return word in ("-", "--", ".", "..", "_", "__")
