from games.rules import DECK, Board
from games.rules.cards import rank, suit


def position(*columns, cells="- - - -", home=None):
    """These first columns. The other cards fill the rest, aces buried, so that no game ends."""
    named = [text.split() for text in columns]
    held = [None if card == "-" else card for card in cells.split()]
    placed = {*held, *(card for column in named for card in column)}
    home = home or {}
    rest = [card for card in DECK if card not in placed and rank(card) > home.get(suit(card), 0)]
    others = 8 - len(named)
    return Board.checked([*named, *(rest[i::others] for i in range(others))], held, home)


# Moving 5C anywhere lets the other cards go home.
ONE_MOVE_FROM_WINNING = Board.checked(
    [
        ["KC", "QC", "JC", "TC", "9C", "8C", "7C", "6C", "4C", "5C"],
        *([rank + name for rank in "KQJT987654"] for name in "DHS"),
        *[[]] * 4,
    ],
    [None] * 4,
    dict.fromkeys("CDHS", 3),
)
