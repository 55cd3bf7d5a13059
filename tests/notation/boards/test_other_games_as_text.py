"""Klondike, Spider and Pyramid as text are never taken for FreeCell."""

from itertools import zip_longest

import pytest

from games.notation import Unreadable, read_board
from games.rules.registry import VARIANTS
from tests.notation.games import read_all, read_one

KLONDIKE, PYRAMID, SPIDER = (VARIANTS[name].deal(3) for name in ("klondike3", "pyramid", "spider4"))
PYRAMID_ROWS = [PYRAMID.pyramid[row * (row - 1) // 2 :][:row] for row in range(1, 8)]
CENTRED = "".join(" ".join(row).center(24) + "\n" for row in PYRAMID_ROWS)


def lines(*piles, mark=""):
    return "".join(mark + " ".join(card[:2] for card in pile) + "\n" for pile in piles)


PYSOL = lines(KLONDIKE.stock[::-1], mark="Talon: ") + "".join(
    "".join(f"<{card}> " for card in column[:-1]) + column[-1] + "\n" for column in KLONDIKE.columns
)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (CENTRED + "\n" + lines(PYRAMID.stock), "Pyramid"),
        (CENTRED + lines(PYRAMID.stock, mark="Stock: "), "Pyramid"),
        (lines(PYRAMID.stock, *PYRAMID_ROWS), "Klondike or Pyramid"),
        (lines(*KLONDIKE.columns, KLONDIKE.stock, mark=": "), "Klondike or Pyramid"),
        (lines(*zip_longest(*KLONDIKE.columns, fillvalue="  "), KLONDIKE.stock), "Klondike"),
        (lines(*SPIDER.columns, SPIDER.stock), "Spider"),
        (PYSOL + "Waste: -", "Klondike, Spider or Pyramid"),
    ],
    ids=["centred", "stock", "flush", "colons", "rows", "spider", "waste"],
)
@pytest.mark.parametrize("variant", [None, "pyramid"])
def test_another_games_deal_is_refused_by_name(text, game, variant):
    assert f"looks like {game}." in read_one(text, variant=variant).message
    with pytest.raises(Unreadable, match=f"looks like {game}"):
        read_board(text.encode(), variant=variant)


def test_another_games_deal_number_is_not_taken_for_freecells():
    assert "looks like Klondike." in read_one("Klondike deal 7").message


def test_pysolfcs_klondike_is_read_and_keeps_the_number_in_its_title():
    assert read_board(PYSOL.encode(), variant="klondike3") == KLONDIKE
    game = read_one("Klondike deal 3\n" + PYSOL, variant="klondike3")
    assert (game.log.start, game.log.deal, game.note) == (KLONDIKE, 3, "")


def test_pysolfcs_klondike_does_not_say_how_many_cards_it_turns():
    assert "read as klondike. To have klondike3" in read_one(PYSOL).note
    with pytest.raises(Unreadable, match="Give its variant: klondike or klondike3"):
        read_board(PYSOL.encode())


def test_moves_that_look_like_cards_stay_with_their_game_above_a_talon():
    games = read_all(f"#2\n2c 8d\n\n{PYSOL}{PYSOL}")
    assert [len(game.log.events) for game in games] == [3, 1, 1]


def test_moves_under_a_klondike_board_are_refused():
    assert read_one(PYSOL + "12 34").message.startswith("Line 9: only FreeCell's moves")
