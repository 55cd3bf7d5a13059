"""What changes in a game without an event reaches everyone at once, and takes no seq."""

import pytest

from tests.rules.boards import NEARLY_WON

HELP = {
    "hint": lambda room: room.host.command("hint"),
    "rescue": lambda room: room.host.command("rescue"),
    "review": lambda room: room.player.get(f"/api/games/{room.host.state['game']}/review"),
    "hand-over": lambda room: room.host.hand_over(room.watcher("Bo")),
}


@pytest.mark.parametrize("kind", HELP)
def test_watchers_hear_at_once_that_the_game_is_assisted_and_get_no_second_state(room, kind):
    room.host.move("6S", "a")
    watcher = room.watcher()
    HELP[kind](room)
    assert watcher.expect("game", assisted=True)["seq"] == 2
    assert len(watcher.seen("state")) == 1
    assert room.watcher().state["assisted"]


def test_watchers_and_late_joiners_get_the_clock_that_the_host_stopped(room):
    room.host.move("6S", "a")
    watcher = room.watcher()
    assert room.host.command("clock", running=False)["seq"] == 2
    clock = watcher.expect("game")["live_clock"]
    assert clock["until"] == clock["since"]
    assert room.watcher().state["live_clock"] == clock
    assert room.host.move("9C", "b")["clock"] == clock["reading"]


def test_a_state_names_the_winner_after_the_room_is_handed_over(server, host_room):
    room = host_room(server, board=NEARLY_WON.to_data())
    assert room.host.state["winner"] is None
    assert room.host.move("QS", "a")["winner"]["name"] == "Host"
    room.host.hand_over(room.watcher("Bo"))
    assert room.watcher().state["winner"]["name"] == "Host"
