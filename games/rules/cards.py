"""A card is its face, rank then suit: "TD". In a game with twins, a digit follows: "TD7"."""

from typing import TypeAlias

from games.wording import _

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = len(RANKS)
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

_GLYPHS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_FACES = frozenset(DECK)
_RANK_OF = {card + twin: RANKS.index(card[0]) + 1 for card in DECK for twin in ("", *"12345678")}


def is_card(value: object) -> bool:
    """Whether it is one of `DECK`, which has no twins."""
    return isinstance(value, str) and value in _FACES


def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return _RANK_OF[card]


def face(card: Card) -> Card:
    return card[:2]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def card_of(rank: int, suit: str) -> Card:
    return RANKS[rank - 1] + suit


def rank_name(rank: int) -> str:
    return {1: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king")}.get(rank, str(rank))


def builds_on(card: Card, below: Card) -> bool:
    """Whether `card` may lie on `below` in a column."""
    return rank(card) + 1 == rank(below) and is_red(card) != is_red(below)


def label(card: Card) -> str:
    """The card as a player writes it: "10♦"."""
    return card[0].replace("T", "10") + _GLYPHS[card[1]]
