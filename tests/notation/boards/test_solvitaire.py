import json

import pytest

from games.notation import Unreadable, read_board
from games.rules import RANKS, deal
from games.rules.registry import VARIANTS
from tests.notation.games import MIDGAME, read_one
from tests.rules.layouts import klondike


def piles(board):
    return [[card.replace("T", "10") for card in column] for column in board.columns]


def test_a_deal_is_its_tableau_piles():
    data = json.dumps({"tableau piles": piles(deal(1))}, indent=2).encode()
    assert read_board(data) == read_one(data).log.start == deal(1)


def test_a_position_has_cells_and_foundations_too():
    cells, home = ["", "7D", "", "9H"], ["4C", "3C", "6D", "8H", "9S"]
    data = {"tableau piles": piles(MIDGAME), "cells": cells, "foundations": home}
    assert read_board(json.dumps(data).encode()) == MIDGAME


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tableau piles": piles(deal(1))[:7]}, "this one has 7"),
        ({"tableau piles": "AS"}, "not a list"),
        ({"cells": ["AS"]}, "Doubled: A♠"),
        ({"cells": [{}, 7]}, "'7' is not a card"),
        ({"foundations": [["ace"]]}, "not a card"),
    ],
)
def test_what_is_no_freecell_position_is_refused(change, message):
    with pytest.raises(Unreadable, match=message):
        read_board(json.dumps({"tableau piles": piles(deal(1))} | change).encode())


def as_solvitaire(board):
    """Face-down cards have a lower-case suit, and each foundation is a whole pile."""
    hidden = {card.replace("T", "10") for card in board.face_down}
    return {
        "tableau piles": [
            [card[:-1] + card[-1].lower() if card in hidden else card for card in pile]
            for pile in piles(board)
        ],
        "stock": list(board.stock),
        "waste": list(board.waste),
        "foundations": [[rank + suit for rank in RANKS[: board.home(suit)]] for suit in "CHSD"],
    }


def klondike_in(text):
    return read_board(text.encode(), variant="klondike3")


KLONDIKE_DEAL = VARIANTS["klondike3"].deal(617)
KLONDIKE_MIDGAME = klondike("9C 8D | KH QS", "", "7S 6H", waste="5C TD", variant="klondike3")


@pytest.mark.parametrize("board", [KLONDIKE_DEAL, KLONDIKE_MIDGAME])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("", ""), ("[]", '""'), ("foundations", "foundation"), ('"K', '"13'), ('"A', '"1')],
)
def test_klondike_has_its_face_down_cards_in_lower_case(board, ours, theirs):
    assert klondike_in(json.dumps(as_solvitaire(board)).replace(ours, theirs)) == board


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_fresh_klondike_deal_need_not_mark_its_face_down_cards(case):
    cards = json.loads(case(json.dumps(piles(KLONDIKE_DEAL))))
    data = {"tableau piles": cards, "stock": KLONDIKE_DEAL.stock}
    assert klondike_in(json.dumps(data)) == KLONDIKE_DEAL


def test_klondike_columns_that_are_runs_in_upper_case_are_face_up():
    board = klondike("KH QS", "KS", variant="klondike3")
    data = as_solvitaire(board)
    del data["stock"], data["waste"]
    assert klondike_in(json.dumps(data)) == board


@pytest.mark.parametrize(
    ("ours", "theirs", "message"),
    [
        ('"9c", "8d"', '"9C", "8D"', "does not show which cards are face down"),
        ('"9c", "8d"', '"##", "##"', "must name them all"),
        ('"9c"', '"9C"', "pile 1 must list its face-down cards, in lower case, first"),
        ('"7S", "6H"', '"7s", "6h"', "pile 3 .* end in a face-up card"),
        ('"8d"', '"8D"', "the K♥ lies on the face-up 8♦"),
        ('"5C", ', "", "Missing: 5♣"),
        ("[], ", "[], [], [], [], ", "Klondike, with 7. This one has"),
    ],
)
def test_an_unclear_klondike_position_is_refused_with_the_cause(ours, theirs, message):
    with pytest.raises(Unreadable, match=message):
        klondike_in(json.dumps(as_solvitaire(KLONDIKE_MIDGAME)).replace(ours, theirs))
