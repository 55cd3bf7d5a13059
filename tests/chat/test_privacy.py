"""What a change to a room gives away, and what it must not. `tests/access` has the steady state."""

import pytest

from tests.rules.boards import NEARLY_WON
from tests.support.scripts import DEAL_1_WIN, play_script

LOCKED = 4505


def texts(client, path):
    return [line["text"] for line in client.get(path)["lines"]]


def heard(socket):
    socket.command("ping")
    return [line["text"] for line in socket.seen("chat")]


def test_a_room_that_goes_public_keeps_its_past_for_those_who_were_in_it(room):
    room.player.call("PATCH", "/api/me", {"name": "Early Winner"})
    silent, stranger = room.server.player(), room.server.player()
    silent.join(room.code)
    won = play_script(room.host, DEAL_1_WIN)["game"]
    game = room.host.play("deal", deal=1)["game"]
    room.host.command("chat", text="private")
    room.player.call("PATCH", f"/api/games/{game}", {"share_chat": True})
    room.configure(public=True)
    room.host.command("chat", text="public")

    api, late = f"/api/rooms/{room.code}", stranger.join(room.code)
    late.expect("chat", text="public")
    late.command("chat", text="hello")
    for path in (f"{api}/chat", f"/api/games/{game}/chat"):
        assert texts(stranger, path) == texts(room.server.client(), path) == ["public", "hello"]
    assert texts(silent, f"{api}/chat") == ["private", "public", "hello"]
    assert "private" in heard(silent.join(room.code))
    assert won in silent.http.get(f"{api}/games").text
    assert won not in stranger.http.get(f"{api}/games").text + stranger.http.get("/deals/1/").text

    room.host.command("hand_over", person=late.person)
    late.command("answer_hand_over", accept=True)
    late.expect("hello", role="host")
    assert "private" not in heard(late) + texts(stranger, f"/api/games/{game}/chat")
    assert play_script(late, DEAL_1_WIN)["game"] in stranger.http.get("/deals/1/").text
    stranger.call("DELETE", api)


def test_held_lines_from_before_a_room_was_public_are_not_released_to_a_newcomer(room):
    room.configure(advice="held")
    room.watcher("Ann").command("chat", text="private")
    room.configure(public=True)
    late = room.watcher("Late")
    room.host.command("hand_over", person=late.person)
    late.command("answer_hand_over", accept=True)
    late.expect("hello", role="host")
    late.play("deal")
    late.command("chat", text="public")
    late.expect("chat", text="public")
    assert heard(late) == ["public"]


def test_a_removal_holds_in_replays_and_letting_back_in_passes_a_lock(room):
    ann = room.server.player("Ann")
    socket, chat = ann.join(room.code), f"/api/games/{room.host.state['game']}/chat"
    room.configure(public=True)
    socket.command("chat", text="before")
    room.host.command("remove", person=socket.person)
    room.host.command("chat", text="about Ann")
    assert texts(ann, chat) == ["before"]

    room.configure(locked=True, public=False)
    room.host.command("mute", person=socket.person, muted=False)
    back = ann.join(room.code)
    room.host.command("chat", text="welcome back")
    back.expect("chat")
    assert heard(back) == ["welcome back"]


def test_a_host_admits_one_who_asks_and_declines_another_who_cannot_ask_again(room):
    room.configure(locked=True)
    ann, bo = room.server.player("Ann"), room.server.player("Bo")
    asking = f"/api/rooms/{room.code}/entry-requests"
    for player in (ann, ann, bo):
        player.call("POST", asking)
    first, second = room.host.expect("room", lambda f: len(f.get("waiting", ())) == 2)["waiting"]
    assert (first["name"], second["name"]) == ("Ann", "Bo")
    room.host.command("admit", person=first["person"])
    room.host.command("admit", person=second["person"], admitted=False)
    bo.call("POST", asking)
    assert "waiting" not in ann.join(room.code).hello | room.player.join(room.code).hello
    assert bo.connect(room.code).expect_close() == LOCKED


@pytest.mark.parametrize("ending", ["leaves", "deal"])
def test_an_offer_of_the_room_ends_when_the_watcher_leaves_or_the_game_does(room, ending):
    ann = room.server.player("Ann")
    socket = ann.join(room.code)
    room.host.command("hand_over", person=socket.person)
    room.host.expect("room", lambda frame: frame["room"]["heir"])
    if ending == "leaves":
        socket.close()
    else:
        room.host.play("deal")
    room.host.expect("room", lambda frame: not frame["room"]["heir"])
    assert ann.join(room.code).command("answer_hand_over", accept=True)["error"] == "forbidden"


def test_turning_up_a_card_while_going_through_ones_game_in_play_marks_it(server, host_room):
    room = host_room(server, variant="klondike", deal=1)
    shown = {"game": room.host.state["game"], "at": room.host.seq}
    room.host.command("present", **shown)
    assert not room.configure()["state"]["assisted"]
    assert room.host.command("present", **shown, moves=[{"draw": True}])["type"] == "ack"
    assert room.host.expect("game")["assisted"]


def test_a_new_name_is_held_from_the_host_with_the_advice(server, host_room):
    room = host_room(server, board=NEARLY_WON.to_data())
    ann, bo = server.player("Ann"), room.watcher("Bo")
    socket = ann.join(room.code)
    socket.command("suggest", moves=[{"card": "QS", "to": "a"}])
    socket.command("point", marks=[{"card": "QS"}])
    room.configure(advice="held")
    room.host.expect("room")

    def names_her(frame):
        return "Move the queen" in str(frame)

    socket.command("rename", name="Move the queen")
    socket.command("ask_turn")
    bo.expect("crowd", names_her)
    room.host.expect("room", lambda frame: frame["room"]["asking"])
    again = room.player.join(room.code)
    again.expect("crowd")
    assert not any(map(names_her, room.host.frames + again.frames))
    room.host.move("QS", "a")
    room.host.expect("crowd", names_her)


def test_slow_chat_slows_offers_too(room):
    room.configure(slow_seconds=600)
    ann = room.watcher("Ann")
    cards = ("6S", "6S", "9C")
    answers = [ann.command("suggest", moves=[{"card": card, "to": "a"}]) for card in cards]
    assert [answer.get("error") for answer in answers] == [None, None, "rate_limited"]


def test_a_line_that_is_resent_on_another_socket_is_posted_once_even_in_a_slowed_chat(room):
    room.configure(slow_seconds=600)
    ann, bo = room.server.player(), room.server.player()
    for player in (ann, ann, bo):
        assert player.join(room.code).command("chat", id="1", text="Hello")["type"] == "ack"
    assert texts(ann, f"/api/rooms/{room.code}/chat") == ["Hello", "Hello"]
