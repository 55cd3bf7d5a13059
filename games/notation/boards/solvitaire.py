"""A FreeCell or Klondike position in the JSON of the Solvitaire solver."""

from collections.abc import Mapping
from itertools import chain, pairwise

from games.notation.boards.cards import read_card
from games.notation.errors import Unreadable
from games.rules import CELLS, COLUMNS
from games.rules.cards import builds_on, rank, suit

TABLEAU = "tableau piles"

_KLONDIKE_DEAL = [1, 2, 3, 4, 5, 6, 7]
_COURTS = {"11": "J", "12": "Q", "13": "K"}


def solvitaire_board(data: Mapping[str, object]) -> dict[str, object]:
    """The same position with the fields of our own boards. Its cards are not yet counted."""
    piles = [_words(pile) for pile in _list(data[TABLEAU])]
    columns = [list(map(_card, pile)) for pile in piles]
    home = _foundations(data.get("foundations", data.get("foundation")))
    if len(piles) == len(COLUMNS) or not _is_klondike(piles, data):
        cells = [_card(word) or None for word in _words(data.get("cells"))]
        cells += [None] * (len(CELLS) - len(cells))
        return {"columns": columns, "cells": cells, "foundations": home}
    stock, waste = (list(map(_card, _words(data.get(name)))) for name in ("stock", "waste"))
    down = _count_face_down(piles, untouched=not home)
    return {"columns": columns, "down": down, "stock": stock, "waste": waste, "foundations": home}


def _is_klondike(piles: list[list[str]], data: Mapping[str, object]) -> bool:
    has_stock = "stock" in data or "waste" in data
    if has_stock and len(piles) != len(_KLONDIKE_DEAL):
        raise Unreadable(
            "Solvitaire's JSON is read for FreeCell, with 8 tableau piles, and Klondike, with 7. "
            f"This one has {len(piles)}."
        )
    # A file may leave out an empty stock, but then some cards are home.
    return has_stock or (
        len(piles) == len(_KLONDIKE_DEAL)
        and "cells" not in data
        and bool(data.keys() & {"foundations", "foundation"})
    )


def _count_face_down(piles: list[list[str]], *, untouched: bool) -> list[int]:
    """A card is face down if its suit is in lower case. Files of a fresh deal often mark none."""
    marks = [[word[-1:].islower() for word in pile] for pile in piles]
    if "##" in chain(*piles):
        raise Unreadable("This JSON has `##` for its face-down cards. A board must name them all.")
    if len(set(chain(*marks))) == 1:
        if untouched and list(map(len, piles)) == _KLONDIKE_DEAL:
            return [len(pile) - 1 for pile in piles]
        if all(map(_is_run, piles)) and not any(chain(*marks)):
            return [0] * len(piles)
        raise Unreadable(
            "This JSON does not show which cards are face down. "
            "Write their suits in lower case, as in `7h`, and the others' in upper case."
        )
    for number, down in enumerate(marks, 1):
        if down != sorted(down, reverse=True) or (down and down[-1]):
            raise Unreadable(
                f"Tableau pile {number} must list its face-down cards, in lower case, first, "
                "and end in a face-up card."
            )
    return list(map(sum, marks))


def _is_run(pile: list[str]) -> bool:
    """A word that is no card is left for the check of the whole deck, which names it."""
    cards = filter(None, map(read_card, map(_card, pile)))
    return all(builds_on(above, below) for below, above in pairwise(cards))


def _foundations(value: object) -> dict[str, int]:
    """They are a list of piles, or one list of cards."""
    piles = (pile if isinstance(pile, list) else [pile] for pile in _list(value))
    home = [_card(word) for pile in piles for word in _words(pile) if word]
    if not all(map(read_card, home)):
        raise Unreadable("This board's `foundations` holds something that is not a card.")
    return {suit(card): rank(card) for card in sorted(home, key=rank)}


def _card(word: str) -> str:
    return read_card(_COURTS.get(word[:-1], word[:-1]) + word[-1:]) or word


def _words(pile: object) -> list[str]:
    return [str(word or "").strip() for word in _list(pile)]


def _list(value: object) -> list[object]:
    """Solvitaire itself prints an empty pile as an empty string."""
    if value in (None, ""):
        return []
    if not isinstance(value, list):
        raise Unreadable("This JSON has a pile that is not a list.")
    return value
