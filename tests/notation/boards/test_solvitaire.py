import json

import pytest

from games.notation import Unreadable, read_board
from games.rules import deal
from tests.notation.games import MIDGAME, read_one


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
