"""Locks, slow chat, reports, public lists and the log of activity."""

import re

from games.identity.codes import new_token
from games.identity.credentials import COOKIE
from tests.support.waiting import wait_until

LOCKED = 4505


def test_a_lock_keeps_out_newcomers_by_every_way_in_and_lets_back_those_who_were_there(room):
    stranger, guest = room.server.client(), {"Cookie": f"{COOKIE}={new_token()}"}
    there = stranger.join(room.code, headers=guest)
    room.host.command("chat", text="Between us")
    game = room.configure(locked=True, public=True)["state"]["game"]
    assert there.expect("room")["room"]["locked"]
    there.close()
    assert stranger.join(room.code, headers=guest).hello["role"] == "watcher"

    cleared = {"Cookie": f"{COOKIE}={new_token()}"}
    for query, headers in [("", cleared), ("", {}), ("?view=board", {}), ("?view=board&key=é", {})]:
        refused = stranger.connect(room.code, query=query, headers=headers)
        assert "locked this room" in refused.expect("error")["message"]
        assert refused.expect_close() == LOCKED
        assert not refused.seen("state")
    page, api = f"/r/{room.code}/", f"/api/rooms/{room.code}"
    paths = [page, f"{page}overlay/", api, f"{api}/chat", f"{api}/games", f"/api/games/{game}"]
    for path in paths:
        assert stranger.http.get(path, headers=guest).status_code == 200, path
    for path in [*paths, f"{page}board.png", f"/g/{game}/board.png", f"/api/games/{game}/chat"]:
        answer = stranger.http.get(path, headers=cleared)
        assert (answer.status_code, "locked this room" in answer.text) == (403, True), path
    assert room.code not in stranger.http.get("/api/rooms").text
    race = room.player.call("POST", f"{api}/races")["id"]
    assert room.server.player().http.post(f"/api/races/{race}/join").status_code == 403

    room.configure(locked=False, public=False)
    assert stranger.join(room.code, headers=cleared).hello["room"]["locked"] is False


def test_a_locked_rooms_game_can_be_neither_presented_nor_tried_by_a_stranger(room):
    state, stranger = room.configure(locked=True)["state"], room.server.player()
    own = stranger.join(stranger.create_room()["code"])
    assert "locked" in own.command("present", game=state["game"], at=state["seq"])["message"]
    body = {"node": 0, "move": {"card": "6S", "to": "a"}}
    assert "locked" in stranger.http.post(f"/api/games/{state['game']}/tries", json=body).text


def test_someone_who_was_there_is_still_let_in_after_joining_their_other_identity(room):
    visitor, owner = room.server.player(), room.server.player()
    visitor.join(room.code)
    room.configure(locked=True)
    visitor.use_carry_link(owner, bring="on")
    assert owner.join(room.code).hello["role"] == "watcher"


def test_only_the_host_has_the_key_that_lets_an_overlay_past_a_lock(room):
    key, obs = room.host.hello["overlay_key"], room.server.client()
    assert "overlay_key" not in room.watcher("Bob").hello
    room.configure(locked=True)
    assert obs.http.get(f"/r/{room.code}/overlay/?key={key}").status_code == 200
    assert "overlay_key" not in obs.join(room.code, query=f"?view=board&key={key}").hello
    assert room.player.join(room.code, query="?view=board").hello["you"] is None
    assert obs.connect(room.code, query=f"?key={key}").expect_close() == LOCKED


def test_slow_chat_holds_across_tabs_and_after_deleting_ones_line_but_not_for_the_host(room):
    room.configure(slow_seconds=600)
    bob = room.server.player("Bob")
    first, second = bob.join(room.code), bob.join(room.code)
    assert first.command("chat", text="One")["type"] == "ack"
    first.command("delete_line", line=1)
    refused = second.command("chat", text="Two")
    assert refused["error"] == "rate_limited"
    assert f"{refused['retry_after']} s" in refused["message"]
    assert [room.host.command("chat", text="Hi")["type"] for _ in range(2)] == ["ack", "ack"]
    room.configure(slow_seconds=0)
    assert second.command("chat", text="Two")["type"] == "ack"


def test_a_closed_site_lists_nothing_limits_reports_and_logs_what_happens(start_server, host_room):
    server = start_server(
        env={
            "FREECELL_PUBLIC_LISTS": "off",
            "FREECELL_LOG_LEVEL": "info",
            "FREECELL_LIMIT_RACE_COUNTDOWN_MILLISECONDS": "1",
            "FREECELL_RATE_LIMITS": "on",
            "FREECELL_LIMIT_ADDRESS_REPORTS_PER_HOUR": "1",
        }
    )
    room = host_room(server, public=True)
    api, http = f"/api/rooms/{room.code}", room.player.http
    assert not room.host.hello["room"]["public"]
    assert not room.host.hello["room"]["listable"]
    assert http.patch(api, json={"public": True}).status_code == 403
    assert room.player.get("/api/rooms") == {"rooms": []}
    assert 'id="best"' not in http.get("/deals/1/").text
    assert 'id="public-rooms"' not in (home := http.get("/").text)
    assert http.get(re.findall('"(/static/[^"]+)"', home)[0]).status_code == 200
    http.get("/healthz")

    bob = room.watcher("Bob")
    bob.command("chat", text="Rude words")
    answers = [http.post(f"{api}/reports", json={"line": 1}).status_code for _ in range(2)]
    assert answers == [204, 429]
    for command in ("mute", "remove"):
        room.host.command(command, person=bob.person)
    room.configure(locked=True)
    race = f"/api/races/{room.player.call('POST', f'{api}/races')['id']}"
    room.player.call("POST", f"{race}/join")
    room.player.call("POST", f"{race}/start")
    table = wait_until(lambda: room.player.get(race)["table"])
    room.player.join(table)
    http.get(f"/api/rooms/{table}")
    room.player.call("POST", f"{race}/end")
    room.player.call("DELETE", api)

    events = {"room_opened", "joined", "left", "reported", "muted", "removed", "room_locked"}
    events |= {"race_opened", "race_started", "race_over", "room_deleted"}
    line = rf"freecell.activity\[\d+\]: (\w+) .*room={room.code}"
    wait_until(lambda: set(re.findall(line, server.logs)) == events)
    key = room.host.hello["overlay_key"]
    for absent in ("/static/", "/healthz", "Rude", "Bob", table, key, room.player.token):
        assert absent not in server.logs
