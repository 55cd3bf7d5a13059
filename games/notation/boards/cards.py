"""Cards as people write them: TD, 10d, 10♦, 1S."""

from games.rules import RANKS, SUITS, Card

_RANKS = {**{name: name for name in RANKS}, "1": "A", "10": "T"}
_SUITS = dict(zip(SUITS + "♣♦♥♠", SUITS * 2, strict=True))

_TOPS = {
    **{written: RANKS.index(rank) + 1 for written, rank in _RANKS.items()},
    **{str(top): top for top in range(len(RANKS) + 1)},
}
_CARDS = {
    written_rank + written_suit: rank + suit
    for written_rank, rank in _RANKS.items()
    for written_suit, suit in _SUITS.items()
}


def read_card(word: str) -> Card | None:
    return _CARDS.get(word.upper())


def is_face_down(word: str) -> bool:
    """PySolFC writes a face-down card as `<8H>`."""
    return word[:1] + word[-1:] == "<>" and bool(read_card(word[1:-1]))


def read_any_card(word: str) -> Card | None:
    """Reads a card that is face up or face down."""
    return read_card(word[1:-1] if is_face_down(word) else word)


def is_gap(word: str) -> bool:
    """Whether the word stands where a card would, to say that there is none."""
    return word in ("-", "--", "---", ".", "..", "_", "__")


def read_foundation(word: str) -> list[Card] | None:
    """All the cards of the foundation that `H-5` or `5H` stands for."""
    card = read_card(word)
    name, _, top = (f"{card[1]}-{card[0]}" if card else word.upper()).partition("-")
    if name not in _SUITS or top not in _TOPS:
        return None
    return [rank + _SUITS[name] for rank in RANKS[: _TOPS[top]]]
