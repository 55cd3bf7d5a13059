import json

import pytest

from games.identity.credentials import COOKIE
from games.notation import find_games, write_board
from games.rules import deal
from games.rules.registry import VARIANTS

ALL_HOME = {"columns": [[]] * 8, "cells": [None] * 4, "foundations": dict.fromkeys("CDHS", 13)}


def imported(player, text):
    return player.http.post("/api/games/import", content=text).json()["games"][0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_board_of_any_game_is_dealt_in_the_same_room(room, variant):
    watcher, board = room.watcher(), VARIANTS[variant].deal(7).to_data()
    room.host.play("deal", board=board, variant=variant)
    # With no variant, a board that fits the room's game is of that game.
    state = watcher.reach(room.host.play("deal", board=board)["seq"])
    assert (state["seq"], state["variant"], state["deal"]) == (3, variant, None)
    assert state["board"] == board


def test_a_board_that_cannot_be_dealt_leaves_the_game_in_play(room):
    board = deal(7).to_data()
    for fields in (
        {"board": board | {"cells": ["AS", None, None, None]}},
        {"board": board, "deal": 7},
        {"board": board, "variant": "pyramid"},
        {"board": VARIANTS["klondike"].deal(1).to_data()},
        {"board": ALL_HOME},
    ):
        assert room.host.command("deal", **fields)["error"] == "bad_message"
    assert room.watcher("Bo").command("deal", board=board)["error"] == "forbidden"
    assert room.player.get(f"/api/games/{room.host.state['game']}")["status"] == "playing"


def test_a_boards_name_is_listed_and_outlasts_export_and_import(server):
    ann, bo = server.player(), server.player()
    game, _unnamed = (imported(ann, write_board(deal(number))) for number in (7, 8))
    path = f"/api/games/{game['id']}"
    assert ann.call("PATCH", path, {"title": ' Lesson "1" '})["title"] == 'Lesson "1"'
    assert bo.http.patch(path, json={"title": "Mine"}).status_code == 403
    assert ann.http.patch(path, json={"title": "x" * 81}).json()["error"] == "limit_reached"
    assert [board["title"] for board in ann.get("/api/me/boards")["boards"]] == ['Lesson "1"', ""]

    record = ann.get(f"{path}/export")
    imported(bo, json.dumps(record))
    [board] = bo.get("/api/me/boards")["boards"]
    assert (board["title"], board["start"]) == ('Lesson "1"', deal(7).to_data())

    record["games"][0]["title"] = "x" * 81
    assert "cut short" in imported(bo, json.dumps(record))["note"]


def test_only_its_host_can_deal_into_a_room_from_a_page(room):
    for player, status in ((room.server.player(), 403), (room.player, 302)):
        browser = room.server.client().http
        browser.cookies.set(COOKIE, player.token)
        form = {"csrfmiddlewaretoken": browser.get("/").cookies["csrftoken"], "room": room.code}
        assert browser.post("/host/", data=form | {"deal": 617}).status_code == status
    assert (room.host.reach(2)["seq"], room.host.state["deal"]) == (2, 617)


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Free the aces", "Free the aces"),
        ("For Monday\n# Lesson 3:\n", "Lesson 3"),
        ("-----", ""),
        ("Game 7", ""),
        ("A long remark. " * 6, ""),
    ],
)
def test_an_imported_board_takes_its_title_from_the_line_above(above, title):
    boards = f"{above}\n{write_board(deal(7))}\n{write_board(deal(8))}"
    assert [game.read().log.title for game in find_games(boards.encode())] == [title, ""]


def test_a_position_keeps_its_title_wherever_it_is_dealt(room):
    board, watcher = VARIANTS["pyramid"].deal(7).to_data(), room.watcher()
    position = {"board": board, "variant": "pyramid"}
    saved = imported(room.player, f"Two kings\n{json.dumps(position)}")
    assert watcher.reach(room.host.play("deal", **position)["seq"])["title"] == "Two kings"
    assert room.player.get(f"/api/rooms/{room.code}/games")["games"][0]["title"] == "Two kings"
    assert room.player.create_room(**position)["state"]["title"] == "Two kings"
    assert room.host.play("deal", **position, board_title="Again")["title"] == "Again"
    assert "title" not in room.host.play("deal")

    pupil, browser = room.server.player(), room.server.client().http
    own = pupil.create_room(**position)
    assert "title" not in own["state"]
    browser.cookies.set(COOKIE, pupil.token)
    form = {"csrfmiddlewaretoken": browser.get("/").cookies["csrftoken"], "game": saved["id"]}
    answer = browser.post("/host/", data=form | {"own_room": "1"})
    assert answer.headers["location"] == f"/r/{own['code']}/"
    assert pupil.get(f"/api/rooms/{own['code']}")["state"]["title"] == "Two kings"
