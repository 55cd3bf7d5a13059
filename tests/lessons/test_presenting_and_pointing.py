"""Presenting a saved game to a room, and pointing at cards."""

import pytest

from games import rules
from tests.support.scripts import host_game

RING = {"card": "6S"}
ARROW = {"card": "6S", "to": "a"}


def accepted(socket, type, **fields):
    answer = socket.command(type, **fields)
    assert answer["type"] == "ack", answer
    return answer


def greeting(socket, type):
    """A ping is answered after the whole greeting."""
    socket.command("ping")
    return socket.seen(type)


def overlay_of(room):
    return room.server.client().join(room.code, query="?view=board")


@pytest.fixture
def saved(server):
    """The last State of someone else's game, which has two moves."""
    return host_game(server.player(), "6Sa 9Cb").state


def test_everyone_is_shown_the_position_after_the_moves_and_no_game_changes(room, saved):
    watcher, overlay = room.watcher(), overlay_of(room)
    line = [{"card": "9C", "to": "b"}]
    assert accepted(room.host, "present", game=saved["game"], at=2, moves=line)["seq"] == 1
    for socket in (room.host, watcher, overlay, room.watcher(), overlay_of(room)):
        frame = socket.expect("presenting", game=saved["game"], at=2)
        assert (frame["board"], frame["moves"]) == (saved["board"], line)
    assert room.player.get(f"/api/rooms/{room.code}")["state"] == room.host.state
    assert room.player.get(f"/api/games/{saved['game']}")["moves"] == 2


def test_a_line_with_autoplay_is_shown_and_kept_as_it_was_played(room, saved):
    line = [{"card": "3D", "to": "a"}, {"card": "2C", "to": "b", "autoplay": True}]
    accepted(room.host, "present", game=saved["game"], at=1, moves=line)
    more = [{"card": "TC", "to": "b"}]
    accepted(room.host, "present", game=saved["game"], at=1, keep=2, moves=more)
    frame = room.watcher().expect("presenting", moves=line + more)
    assert (frame["board"]["foundations"]["C"], frame["last"]["moves"]) == (2, 3)


@pytest.mark.parametrize("ending", ["null", "move", "deal"])
def test_a_presentation_ends_when_the_host_says_so_or_plays(room, saved, ending):
    watcher = room.watcher()
    accepted(room.host, "present", game=saved["game"], at=1)
    watcher.expect("presenting", at=1)
    if ending == "null":
        accepted(room.host, "present", game=None)
    else:
        room.host.play(ending, **ARROW if ending == "move" else {})
    watcher.expect("presenting", game=None, at=None, board=None)
    assert greeting(room.watcher(), "presenting") == []


def test_a_line_too_long_for_one_message_is_presented_in_parts_up_to_its_limit(room):
    start = {"game": room.player.create_room(deal=1, variant="klondike")["state"]["game"], "at": 1}
    draws = [{"draw": True}] * 125
    assert room.host.command("present", **start, keep=1)["error"] == "bad_message"
    for keep in range(0, 500, 125):
        accepted(room.host, "present", **start, keep=keep, moves=draws)
    refused = room.host.command("present", **start, keep=500, moves=draws[:1])
    assert refused["error"] == "limit_reached"
    accepted(room.host, "present", **start, keep=301)
    # Each pass through the stock takes 25 draws.
    frame = room.host.expect("presenting", moves=draws[:1] * 301)
    assert frame["board"]["waste"] == ["4H"]


def test_a_refused_presentation_leaves_the_last_one(room, saved):
    game = saved["game"]
    accepted(room.host, "present", game=game, at=1, id="\0")
    room.host.expect("presenting", request="\0")
    for fields, error in [
        ({"game": "nothing", "at": 1}, "not_found"),
        ({"game": game, "at": 4}, "not_found"),
        ({"game": game, "at": 10**30}, "not_found"),
        ({"game": game}, "bad_message"),
        ({"game": game, "at": 1, "moves": [{"draw": True}]}, "bad_message"),
        ({"game": game, "at": 1, "moves": [ARROW, {"card": "9C", "to": "a"}]}, "illegal_move"),
    ]:
        assert room.host.command("present", **fields)["error"] == error
    assert room.watcher("Bo").command("present", game=game, at=2)["error"] == "forbidden"
    assert [frame["at"] for frame in greeting(room.watcher(), "presenting")] == [1]


def test_a_presentation_and_its_marks_outlast_a_restart(start_server, host_room):
    room = host_room(start_server())
    accepted(room.host, "present", game=room.host.state["game"], at=1, moves=[ARROW])
    accepted(room.host, "point", marks=[RING])
    room.server.kill()
    room.server.restart()
    watcher = room.watcher()
    assert watcher.expect("presenting")["board"]["cells"][0] == "6S"
    assert watcher.expect("marks")["marks"] == [RING]


def test_deleting_the_presented_game_takes_the_room_back_to_live(room):
    owner = room.server.player()
    game = host_game(owner, "6Sa").state["game"]
    accepted(room.host, "present", game=game, at=1)
    room.host.expect("presenting", game=game)
    owner.call("DELETE", f"/api/games/{game}")
    room.host.expect("presenting", game=None)


def test_a_new_host_carries_on_the_presentation(room, saved):
    heir = room.watcher("Bo")
    accepted(room.host, "present", game=saved["game"], at=1)
    accepted(room.host, "hand_over", person=heir.person)
    accepted(heir, "answer_hand_over", accept=True)
    assert room.host.command("present", game=None)["error"] == "forbidden"
    assert room.watcher().expect("presenting")["at"] == 1
    accepted(heir, "present", game=saved["game"], at=2)
    room.host.expect("presenting", at=2)


def test_a_game_of_another_variant_is_presented_and_no_hidden_card_is_marked(room):
    state = room.player.create_room(deal=1, variant="klondike")["state"]
    accepted(room.host, "present", game=state["game"], at=1, moves=[{"draw": True}])
    board = room.host.expect("presenting", variant="klondike")["board"]
    for hidden in (board["columns"][6][0], board["stock"][-1]):
        assert room.host.command("point", marks=[{"card": hidden}])["error"] == "bad_message"
    accepted(room.host, "point", marks=[{"card": board["waste"][-1], "to": "s"}])


def test_marks_reach_everyone_and_a_change_of_board_clears_them(room, saved):
    bo, overlay = room.watcher("Bo"), overlay_of(room)
    changes = [
        lambda: room.host.move("6S", "a"),
        lambda: accepted(room.host, "present", game=saved["game"], at=1),
        lambda: accepted(room.host, "present", game=saved["game"], at=2),
        lambda: accepted(room.host, "present", game=None),
        lambda: accepted(bo, "point", marks=[]),
    ]
    for change in changes:
        accepted(bo, "point", marks=[RING, ARROW])
        for socket in (room.host, bo, overlay, room.watcher()):
            socket.expect("marks", name="Bo", host=False, marks=[RING, ARROW])
        change()
        overlay.expect("marks", person=bo.person, marks=[])
        assert greeting(room.watcher(), "marks") == []


def test_marks_are_few_and_name_only_this_games_cards_and_piles(room):
    rings = [{"card": card} for card in rules.DECK]
    accepted(room.host, "point", marks=rings[:8])
    assert room.host.command("point", marks=rings[:9])["error"] == "limit_reached"
    for mark in ({"card": "TS7"}, {"card": "6S", "to": "9"}, {"card": "6S", "to": ""}, {}):
        assert room.host.command("point", marks=[mark])["error"] == "bad_message"
    assert room.watcher().command("point", marks=[RING])["error"] == "forbidden"
    for number in range(13):
        accepted(room.watcher(f"W{number}"), "point", marks=[RING])
    room.host.expect("marks", name="W12")
    names = [frame["name"] for frame in greeting(room.watcher(), "marks")]
    assert names == ["Host", *(f"W{number}" for number in range(1, 13))]


def test_held_marks_are_kept_from_the_host_and_the_overlay_until_advice_opens(room):
    room.configure(advice="held")
    bo = room.watcher("Bo")
    accepted(bo, "point", marks=[ARROW])
    room.watcher().expect("marks", name="Bo")
    accepted(room.host, "point", marks=[RING])
    for socket in (room.host, overlay_of(room)):
        assert socket.expect("marks")["name"] == "Host"
        assert len(greeting(socket, "marks")) == 1
    room.configure(advice="open")
    room.host.expect("marks", name="Bo", marks=[ARROW])


@pytest.mark.parametrize("silencing", ["off", "mute"])
def test_a_silenced_watcher_loses_their_marks_and_cannot_point(room, silencing):
    bo = room.watcher("Bo")
    accepted(bo, "point", marks=[RING])
    room.host.expect("marks", marks=[RING])
    if silencing == "off":
        room.configure(advice="off")
    else:
        accepted(room.host, "mute", person=bo.person)
    room.host.expect("marks", marks=[])
    assert bo.command("point", marks=[RING])["error"] == "forbidden"
    accepted(room.host, "point", marks=[RING])


@pytest.mark.parametrize(
    ("advice", "by_host", "mark", "advised"),
    [
        ("open", False, ARROW, True),
        ("open", False, RING, True),
        ("open", False, {"card": "6S", "to": "h"}, False),
        ("open", False, {"card": "9C"}, False),
        ("held", False, ARROW, False),
        ("open", True, ARROW, False),
    ],
)
def test_a_move_that_a_watcher_pointed_out_is_advised(room, advice, by_host, mark, advised):
    room.configure(advice=advice)
    accepted(room.host if by_host else room.watcher("Bo"), "point", marks=[mark])
    state = room.host.move("6S", "a")
    assert (state["advised"], state["last"]["advised"]) == (advised, advised)


def test_a_race_ends_the_lesson_and_its_games_are_shown_only_when_it_is_over(room, saved):
    accepted(room.host, "present", game=saved["game"], at=1)
    race = room.player.call("POST", f"/api/rooms/{room.code}/races", {"deal": 1})
    path = f"/api/races/{race['id']}"
    room.host.expect("presenting", game=None)
    racer = room.server.player("Bo")
    racer.call("POST", f"{path}/join")
    room.player.call("POST", f"{path}/start")
    [entry] = room.host.expect("race", status="running")["racers"]
    elsewhere = host_game(room.player)
    table = racer.join(racer.get(path)["table"])
    for socket in (room.host, elsewhere, table):
        assert socket.command("present", game=entry["game"], at=1)["error"] == "forbidden"
    for socket in (room.host, table):
        assert socket.command("point", marks=[RING])["error"] == "forbidden"
    attempt = {"node": 0, "move": ARROW}
    assert racer.http.post(f"/api/games/{entry['game']}/tries", json=attempt).status_code == 403
    room.player.call("POST", f"{path}/end")
    accepted(room.host, "present", game=entry["game"], at=1)
