"""A position in the JSON of the Solvitaire solver."""

from collections.abc import Mapping

from games.notation.boards.cards import read_card
from games.notation.errors import Unreadable, as_clause
from games.rules import CELLS, BadBoard, Board
from games.rules.cards import rank, suit

TABLEAU = "tableau piles"


def solvitaire_board(data: Mapping[str, object]) -> Board:
    """Its foundations are one list of cards, and an empty cell is an empty string."""
    columns = [_cards(pile) for pile in _list(data[TABLEAU])]
    cells = [card or None for card in _cards(data.get("cells", []))]
    home = [card for card in _cards(data.get("foundations", [])) if card]
    if not all(map(read_card, home)):
        raise Unreadable("This board's `foundations` holds something that is not a card.")
    tops = {suit(card): rank(card) for card in sorted(home, key=rank)}
    try:
        return Board.checked(columns, cells + [None] * (len(CELLS) - len(cells)), tops)
    except BadBoard as fault:
        raise Unreadable(f"This JSON: {as_clause(fault)}") from None


def _cards(pile: object) -> list[str]:
    return [read_card(str(word)) or str(word or "") for word in _list(pile)]


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise Unreadable("This JSON has a pile that is not a list.")
    return value
