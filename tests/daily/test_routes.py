"""The daily deal and difficulties, on a real server."""

from datetime import date

import pytest

from games.rules.deal_tables import DIFFICULTIES, graded_deals
from games.rules.registry import VARIANTS
from games.solver import solve


def win(player, room):
    socket, state = player.join(room["code"]), room["state"]
    for move in solve(VARIANTS[state["variant"]].deal(state["deal"])).moves:
        state = socket.play("move", **move.to_data())
    assert state["status"] == "won"
    return state


def test_only_those_who_chose_it_are_in_the_standings(server):
    path, ann, bo = "/api/daily?variant=pyramid", server.player("Ann"), server.player("Bo")
    day = ann.get(path)["date"]
    path += f"&date={day}"
    won = win(ann, ann.create_room(variant="pyramid", daily=day, listed=True))
    assert (won["daily"], won["deal"]) == (day, ann.get(path)["deal"])
    [standing] = bo.get(path)["standings"]
    assert standing["time"] > 0
    assert (standing["name"], standing["moves"], standing["game"]) == ("Ann", won["moves"], None)

    win(bo, bo.create_room(variant="pyramid", daily=day))
    assert [each["game"] for each in bo.get(path)["standings"]] == [won["game"]]
    assert len(bo.call("PATCH", path, {"listed": True})["standings"]) == 2


def test_the_deal_command_deals_a_day_of_the_rooms_game(server):
    host = server.player()
    socket = host.join(host.create_room(variant="spider2")["code"])
    state = socket.play("deal", daily=date.min.isoformat())
    assert state["deal"] == host.get("/api/daily?date=0001-01-01&variant=spider2")["deal"]
    assert "daily" not in socket.play("deal")


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_freecell_deal_can_be_asked_for_by_difficulty(server, difficulty):
    host = server.player()
    room = host.create_room(difficulty=difficulty)
    state = host.join(room["code"]).play("deal", difficulty=difficulty)
    assert {room["state"]["deal"], state["deal"]} <= set(graded_deals("freecell", difficulty))


@pytest.mark.parametrize(
    ("asked", "error"),
    [
        ({"daily": "9999-12-31"}, "not_found"),
        ({"daily": "2026-02-30"}, "bad_message"),
        ({"daily": "20260210"}, "bad_message"),
        ({"daily": 0}, "bad_message"),
        ({"daily": "2026-02-10", "listed": "yes"}, "bad_message"),
        ({"daily": "2026-02-10", "deal": 1}, "bad_message"),
        ({"daily": "2026-02-10", "difficulty": "easy"}, "bad_message"),
        ({"difficulty": "easy", "variant": "pyramid"}, "bad_message"),
        ({"difficulty": "brutal"}, "bad_message"),
    ],
)
def test_a_deal_that_cannot_be_given_is_refused_and_changes_nothing(server, asked, error):
    host = server.player()
    assert host.http.post("/api/rooms", json=asked).json()["error"] == error
    socket = host.join(host.create_room(deal=1)["code"])
    assert socket.command("deal", **asked)["error"] == error
    assert socket.move("6S", "a")["seq"] == 2


@pytest.mark.parametrize("path", ["/api/daily", "/api/me/daily", "/daily/"])
def test_a_day_to_come_is_not_found_and_a_bad_date_is_explained(server, path):
    http = server.client().http
    assert http.get(f"{path}?date=9999-12-31").status_code == 404
    answer = http.get(f"{path}?date=86400")
    assert answer.status_code == 400
    assert "YYYY-MM-DD" in answer.text
