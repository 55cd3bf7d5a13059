"""Asking about any position. `tests/access` holds who may."""

import pytest

from games.rules import Move, deal
from games.rules.registry import VARIANTS, variant_of
from tests.rules.layouts import OTHER_VARIANTS, endgame


def analyse(client, board, **fields):
    return client.http.post("/api/analysis", json={"board": board.to_data(), **fields})


@pytest.mark.parametrize("name", ["freecell", *OTHER_VARIANTS])
def test_a_winnable_position_comes_with_its_choices_and_a_line_that_wins(server, name):
    board = deal(1) if name == "freecell" else endgame(name)[0]
    answer = analyse(server.player(), board, variant=name).json()
    assert (answer["verdict"], answer["unknown"]) == ("winnable", [])
    assert answer["safe"]
    for move in answer["line"]:
        board = variant_of(board).play(board, Move(move.get("card", ""), move.get("to", ""))).board
    assert board.won


def test_a_lost_position_has_only_losing_choices(server):
    answer = analyse(server.player(), deal(781948)).json()
    assert (answer["verdict"], answer["line"], answer["safe"]) == ("lost", [], [])
    assert len(answer["losing"]) >= 8


def test_a_board_that_is_no_position_or_fits_two_games_is_refused(server):
    player, doubled = server.player(), deal(1).to_data() | {"cells": ["AS", None, None, None]}
    for refused in (
        player.http.post("/api/analysis", json={"board": doubled}),
        analyse(player, VARIANTS["klondike"].deal(1)),
        analyse(player, deal(1), variant="pyramid"),
    ):
        assert refused.json()["error"] == "bad_message"


@pytest.mark.parametrize("names_the_game", [False, True])
def test_analysing_ones_own_game_in_play_marks_it(room, names_the_game):
    game = room.host.move("6S", "a")["game"]
    analyse(room.player, deal(2))
    analyse(room.server.player(), deal(1), game=game)
    assert not room.player.get(f"/api/games/{game}")["assisted"]
    analyse(room.player, deal(2), game=game) if names_the_game else analyse(room.player, deal(1))
    assert room.host.expect("game")["assisted"]


def test_a_page_can_ask_before_a_game_in_play_is_marked(room):
    game = room.host.move("6S", "a")["game"]
    assert analyse(room.player, deal(2), ask_first=True).is_success
    refused = analyse(room.player, deal(1), ask_first=True)
    assert (refused.status_code, refused.json()["error"]) == (403, "unconfirmed")
    assert not room.player.get(f"/api/games/{game}")["assisted"]


def test_an_address_has_so_many_an_hour_and_a_class_shares_one_board(start_server):
    limits = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_ANALYSES_PER_HOUR": "1"}
    server = start_server(env=limits)
    teacher, pupil = server.player(), server.player()
    asked = [(teacher, 1), (pupil, 1), (teacher, 1), (pupil, 2)]
    answers = [analyse(player, deal(number)).status_code for player, number in asked]
    assert answers == [200, 200, 429, 429]
