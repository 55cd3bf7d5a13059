"""What watchers are told is at stake."""

from games.rules import Move, deal, play
from games.solver import solve
from tests.verdicts.solver_watch import INTO_THE_CELLS, solvers_of, verdict_at


def counts(frame):
    return [frame["seq"], *(len(frame[kind]) for kind in ("safe", "losing", "unknown"))]


def test_each_verdict_is_followed_by_its_choices_and_a_newcomer_gets_them_all(room):
    watcher = room.watcher()
    overlay = room.server.client().join(room.code, query="?view=board&show=verdict")
    told = [watcher.expect("choices", seq=1)]
    for move in INTO_THE_CELLS:
        told.append(watcher.expect("choices", seq=room.host.move(*move)["seq"]))
    assert counts(told[0]) == [1, 8, 0, 0]
    assert {"card": "6H", "to": "d"} in told[3]["losing"]
    assert (told[4]["safe"], told[4]["unknown"]) == ([], [])
    order = [frame["type"] for frame in watcher.frames if frame["type"] in ("verdict", "choices")]
    assert order == ["verdict", "choices"] * 5
    assert overlay.expect("choices", seq=5) == told[4]

    newcomer = room.watcher()
    assert newcomer.expect("choice_history")["counts"] == list(map(counts, told))
    assert newcomer.expect("choices") == told[4]


def test_the_first_watcher_of_a_lost_game_learns_its_past_and_the_move_that_lost_it(room):
    states = [room.host.move(*move) for move in INTO_THE_CELLS]
    watcher = room.watcher()
    loss = watcher.expect("losing_move", seq=5)
    assert (loss["number"], loss["certain"], loss["board"]) == (4, True, states[2]["board"])
    assert (loss["node"], loss["at"]) == (3, 4)
    assert loss["move"] == {"card": "6H", "to": "d"}
    board = deal(1)
    for move in [*INTO_THE_CELLS[:3], loss["instead"].values()]:
        board = play(board, Move(*move)).board
    assert solve(board).verdict == "winnable"
    watcher.expect("choice_history", lambda frame: len(frame["counts"]) == 5)
    assert room.watcher().expect("losing_move") == loss

    assert verdict_at(watcher, room.host.play("undo")["seq"]) == "winnable"
    newcomer = room.watcher()
    newcomer.expect("choices", seq=6)
    assert not newcomer.seen("losing_move")
    assert watcher.expect("losing_move", seq=room.host.move("8D", "d")["seq"])["move"] == {
        "card": "8D",
        "to": "d",
    }


def test_choices_stop_and_start_with_the_rooms_verdicts(room):
    room.configure(verdicts=False)
    watcher = room.watcher()
    watcher.reach(room.host.move("6S", "a")["seq"])
    watcher.command("ping")
    assert not watcher.seen("choices") + watcher.seen("choice_history")
    room.configure(verdicts=True)
    assert watcher.expect("choices")["seq"] == 2


def test_no_move_hint_or_verdict_waits_for_choices(start_server, host_room):
    server = start_server()
    room = host_room(server)
    watcher = room.watcher()
    watcher.expect("choices", seq=1)
    [judge] = solvers_of(server, "judging choices")
    judge.suspend()
    for move in INTO_THE_CELLS[:3]:
        assert verdict_at(watcher, room.host.move(*move)["seq"]) == "winnable"
    assert room.host.command("hint")["type"] == "ack"
    assert len(watcher.seen("choices")) == 1
    judge.resume()
    watcher.expect("choices", seq=4)
    watcher.expect("choice_history", lambda frame: len(frame["counts"]) == 4)
