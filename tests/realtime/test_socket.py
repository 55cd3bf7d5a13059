import json

import pytest

from games.identity.codes import new_token
from tests.rules.boards import NEARLY_WON


def test_a_socket_is_greeted_with_its_role_and_then_the_state(room):
    watcher = room.watcher()
    assert [frame["type"] for frame in watcher.frames[:2]] == ["hello", "state"]
    assert (room.host.hello["role"], watcher.hello["role"]) == ("host", "watcher")
    assert watcher.state == room.player.get(f"/api/rooms/{room.code}")["state"]


def test_a_watcher_gets_every_state_in_order_and_once(room):
    watcher = room.watcher()
    for seq in range(1, 41, 2):
        room.host.send({"type": "move", "id": f"m{seq}", "seq": seq, "card": "6S", "to": "a"})
        room.host.send({"type": "undo", "id": f"u{seq}", "seq": seq + 1, "after": f"m{seq}"})
    assert watcher.reach(41) == room.host.reach(41)
    assert [state["seq"] for state in watcher.seen("state")] == list(range(1, 42))


def test_a_state_says_what_led_to_it(room):
    last = room.host.move("6S", "a")["last"]
    assert last["steps"] == [{"from": "1", "to": "a", "cards": ["6S"]}]
    assert (last["seq"], last["kind"], last["node"], last["parent"]) == (2, "move", 1, 0)


def test_watchers_follow_the_host_to_the_next_deal(room):
    watcher = room.watcher()
    dealt = room.host.play("deal", deal=617)
    assert watcher.reach(2) == dealt
    assert (dealt["deal"], dealt["last"]["kind"]) == (617, "deal")


def test_a_second_tab_is_the_host_too(room):
    tab = room.player.join(room.code.lower())
    tab.move("6S", "a")
    assert room.host.reach(2)["board"]["cells"][0] == "6S"


def test_a_stale_command_is_followed_by_a_fresh_state(room):
    room.host.move("6S", "a")
    room.host.expect("state", seq=2)
    assert room.host.command("move", seq=1, card="9C", to="b")["error"] == "stale"
    assert room.host.expect("state")["seq"] == 2


def test_a_command_resent_on_a_new_socket_is_one_move(room):
    first = room.host.command("move", id="once", card="6S", to="a")
    room.host.close()
    again = room.player.join(room.code)
    assert again.command("move", id="once", seq=1, card="6S", to="a") == first
    assert again.play("undo")["seq"] == 3


def test_a_won_game_answers_game_over(server, host_room):
    host = host_room(server, board=NEARLY_WON.to_data()).host
    assert host.move("QS", "a")["status"] == "won"
    assert host.command("undo")["error"] == "game_over"


@pytest.mark.parametrize("name", [None, "Ann"])
@pytest.mark.parametrize(
    "command",
    [
        {"type": "move", "card": "6S", "to": "a"},
        {"type": "undo"},
        {"type": "deal"},
        {"type": "hold", "card": "6S"},
        {"type": "replace_link"},
    ],
)
def test_only_the_host_can_change_the_room(room, name, command):
    assert room.watcher(name).command(**command)["error"] == "forbidden"
    assert room.host.move("6S", "a")["seq"] == 2


MOVE = {"type": "move", "id": "x", "seq": 1, "card": "6S", "to": "a"}
UNNAMED = ["", "{", "[]", "null", '"move"', "[" * 2000, b"\xff", '{"id": "\\ud800"}', {}]
MISTYPED = [
    {"type": "dance"},
    {"type": None},
    {"type": ["move"]},
    {"seq": "1"},
    {"seq": True},
    {"seq": 1.5},
    {"seq": None},
    {"card": "6s"},
    {"card": "6S\n"},
    {"card": ["6S"]},
    {"to": "9"},
    {"to": 3},
    {"to": "ab"},
    {"autoplay": "yes"},
    {"clock": float("nan")},
    {"type": "deal", "deal": 0},
    {"type": "deal", "deal": 2**33},
    {"type": "deal", "deal": "617"},
    {"type": "jump", "node": "0"},
    {"type": "chat", "text": 5},
    {"type": "chat", "text": "half of \ud83d"},
    {"type": "suggest", "moves": []},
]


def test_a_malformed_message_gets_an_error_and_changes_nothing(room):
    for message in [*UNNAMED, MOVE | {"id": 5}, MOVE | {"id": "x" * 65}]:
        room.host.send(message)
        assert room.host.expect("error", id=None)["error"] == "bad_message", message
    for fault in MISTYPED:
        room.host.send(MOVE | fault)
        assert room.host.expect(("ack", "error"), id="x")["error"] == "bad_message", fault
    assert room.host.move("6S", "a", unknown_field=1)["seq"] == 2


def test_a_message_may_have_4_kb_and_no_more(room):
    room.host.send(json.dumps(MOVE).ljust(4097))
    refusal = room.host.expect("error", id="x")
    assert (refusal["error"], "4,096" in refusal["message"]) == ("limit_reached", True)
    assert room.host.command("chat", text="x" * 200_000)["error"] == "limit_reached"
    room.host.send(json.dumps(MOVE).ljust(4096))
    assert room.host.expect("ack", id="x")["seq"] == 2


@pytest.mark.parametrize("code", ["2222222222", "nope", "%00", "a/b"])
def test_an_unknown_room_closes_with_4504(server, code):
    assert server.client().connect(code).expect_close() == 4504


def test_a_cookie_counts_only_from_our_own_origin(room, server):
    def role(origin):
        cookie = {"Cookie": f"other=1; freecell_player={room.player.token}"}
        hello = server.client().join(room.code, headers=cookie, origin=origin).hello
        return hello["role"] if hello["you"] else "anonymous"

    assert role(server.url) == role(None) == "host"
    for origin in (
        "http://elsewhere.test",
        f"http://127.0.0.1:{server.port + 1}",
        "null",
    ):
        assert role(origin) == "anonymous", origin


def test_a_token_that_is_not_known_is_anonymous(room, server):
    for token in ("nonsense", new_token()):
        assert server.client(token).join(room.code).hello["you"] is None


def test_the_overlay_is_nobody_and_sees_only_the_board(room):
    overlay = room.player.join(room.code, query="?view=board")
    assert overlay.command("undo")["error"] == "forbidden"
    room.watcher("Ann").command("chat", text="psst")
    room.host.expect("chat")
    room.host.expect("crowd", watchers=1)
    overlay.reach(room.host.move("6S", "a")["seq"])
    assert {frame["type"] for frame in overlay.frames} - {"beat"} == {"hello", "state", "error"}


def test_anyone_may_ping(room):
    assert room.watcher().command("ping")["seq"] == 1


def test_the_host_and_the_game_survive_a_restart(start_server, host_room):
    server = start_server()
    room = host_room(server)
    saved = room.host.command("move", id="before", card="6S", to="a")
    state = room.host.reach(2)
    server.restart()
    host = server.client(room.player.token).join(room.code)
    assert (host.hello["role"], host.state) == ("host", state)
    assert host.command("move", id="before", seq=1, card="6S", to="a") == saved
