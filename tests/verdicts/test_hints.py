import pytest

from games.rules import Move, deal, play
from tests.verdicts.solver_watch import INTO_THE_CELLS


def is_assisted(room):
    return room.player.get(f"/api/games/{room.host.state['game']}")["assisted"]


def hint(room):
    assert room.host.command("hint")["type"] == "ack"
    return room.host.expect("hint", seq=room.host.seq)


def test_a_hint_goes_to_the_asking_socket_alone_and_marks_the_game(room):
    watcher, other_tab = room.watcher("Wanda"), room.player.join(room.code)
    given = hint(room)
    assert given["verdict"] == "winnable"
    assert is_assisted(room)
    state = room.host.move(**given["move"])
    assert state["assisted"]
    for socket in (watcher, other_tab):
        socket.reach(state["seq"])
        assert not socket.seen("hint")
    assert not room.host.play("deal")["assisted"]


@pytest.mark.parametrize(("number", "autoplay"), [(617, False), (1, True), (4266168, False)])
def test_following_hints_one_after_another_wins(server, host_room, number, autoplay):
    room = host_room(server, deal=number)
    room.watcher()
    while room.host.state["status"] == "playing":
        room.host.move(**hint(room)["move"], autoplay=autoplay)
        assert room.host.state["moves"] < 120
    assert room.host.command("hint")["error"] == "game_over"


def test_a_hint_in_a_lost_position_says_so_and_still_marks_the_game(room):
    for move in INTO_THE_CELLS:
        room.host.move(*move)
    assert hint(room) == {"type": "hint", "seq": 5, "verdict": "lost", "move": None}
    assert is_assisted(room)


@pytest.mark.parametrize("command", ["hint", "rescue"])
def test_a_refused_request_for_help_tells_nothing_and_marks_nothing(room, command):
    watcher = room.watcher("Wanda")
    assert watcher.command(command)["error"] == "forbidden"
    assert room.watcher().command(command)["error"] == "forbidden"
    assert room.host.command(command, seq=7)["error"] == "stale"
    assert not room.host.seen("hint") + watcher.seen("hint")
    assert not is_assisted(room)


def test_a_rescue_jumps_to_the_last_winnable_position_once_however_often_it_is_sent(room):
    states = [room.host.move(*move) for move in INTO_THE_CELLS]
    room.host.send({"type": "rescue", "id": "back", "seq": 5})
    state = room.host.play("rescue", id="back", seq=5)
    assert room.host.expect(("ack", "error"), id="back")["seq"] == 6
    assert (state["last"]["kind"], state["board"]) == ("jump", states[2]["board"])
    assert state["assisted"]
    assert room.host.expect("rescued", seq=6)["outcome"] == "returned"
    assert room.host.command("rescue", id="back", seq=5)["seq"] == 6
    assert room.player.get(f"/api/rooms/{room.code}")["state"]["seq"] == 6


@pytest.mark.parametrize(("number", "outcome"), [(1, "still_winnable"), (781948, "never_winnable")])
def test_a_rescue_with_nowhere_to_go_says_why_and_marks_the_game(
    server, host_room, number, outcome
):
    room = host_room(server, deal=number)
    room.host.move(deal(number).columns[0][-1], "a")
    assert room.host.command("rescue")["seq"] == 2
    assert room.host.expect("rescued", seq=2)["outcome"] == outcome
    assert not room.host.seen("hint")
    assert is_assisted(room)


def test_a_rescue_does_not_call_a_deal_lost_when_the_solver_could_not_tell(start_server, host_room):
    room = host_room(start_server(env={"FREECELL_LIMIT_SOLVER_MILLISECONDS": "1"}), deal=11982)
    room.host.command("rescue")
    assert room.host.expect("rescued")["outcome"] == "unknown"


def test_a_watcher_can_have_a_private_copy_judged(room):
    watcher, board = room.watcher("Wanda"), deal(1)
    verdicts = []
    for card, to in INTO_THE_CELLS:
        board = play(board, Move(card, to)).board
        request = watcher.command("judge", board=board.to_data())["id"]
        verdicts.append(watcher.expect("judgement", request=request)["verdict"])
    assert verdicts == ["winnable"] * 3 + ["lost"]
    assert not is_assisted(room)


def test_a_board_is_not_judged_for_the_host_a_stranger_or_with_verdicts_off(room):
    watcher, board = room.watcher("Wanda"), deal(1).to_data()
    assert room.host.command("judge", board=board)["error"] == "forbidden"
    assert room.watcher().command("judge", board=board)["error"] == "forbidden"
    doubled = watcher.command("judge", board=board | {"cells": ["AS", None, None, None]})
    assert (doubled["error"], "Doubled" in doubled["message"]) == ("bad_message", True)
    room.configure(verdicts=False)
    watcher.expect("room")
    assert watcher.command("judge", board=board)["error"] == "forbidden"
    assert not room.host.seen("judgement") + watcher.seen("judgement")
