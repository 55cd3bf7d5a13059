import sqlite3
from contextlib import closing

import pytest

from games.rules import deal
from tests.support.processes import is_running
from tests.support.waiting import wait_until
from tests.verdicts.solver_watch import COUNTED, INTO_THE_CELLS, solved, solvers_of, verdict_at

TELLING = ("verdict", "strip", "choices", "choice_history", "losing_move", "hint", "judgement")


def stored(server):
    with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3")) as database:
        return database.execute("SELECT COUNT(*) FROM games_finding").fetchone()[0]


def test_watchers_get_a_verdict_for_each_event_and_the_host_gets_none(room):
    watcher = room.watcher()
    overlay = room.server.client().join(room.code, query="?view=board")
    told = [verdict_at(watcher, 1)]
    for move in INTO_THE_CELLS:
        told.append(verdict_at(watcher, room.host.move(*move)["seq"]))
    told.append(verdict_at(watcher, room.host.play("undo")["seq"]))
    assert told == ["winnable"] * 4 + ["lost", "winnable"]

    second_tab = room.player.join(room.code)
    last = room.host.play("redo")
    assert verdict_at(watcher, last["seq"]) == "lost"
    for socket in (room.host, second_tab, overlay):
        socket.command("ping")
        assert not [frame for frame in socket.frames if frame["type"] in TELLING]
    for path in (f"/api/rooms/{room.code}", f"/api/games/{last['game']}", "/api/rooms"):
        assert "winnable" not in room.player.http.get(path).text
    assert not room.player.get(f"/api/games/{last['game']}")["assisted"]


def test_a_newcomer_is_greeted_with_the_strip_and_the_current_verdict(room):
    first = room.watcher()
    verdict_at(first, 1)
    for move in INTO_THE_CELLS:
        verdict_at(first, room.host.move(*move)["seq"])

    newcomer = room.watcher()
    strip = newcomer.expect("strip")
    assert (strip["game"], strip["spans"]) == (first.state["game"], [[1, "winnable"], [5, "lost"]])
    assert newcomer.expect("verdict") == {"type": "verdict", "seq": 5, "verdict": "lost"}


def test_the_first_watcher_learns_where_an_unwatched_game_turned(room):
    for move in INTO_THE_CELLS:
        room.host.move(*move)
    room.host.play("undo")
    room.host.play("redo")
    watcher = room.watcher()
    assert watcher.expect("verdict") == {"type": "verdict", "seq": 7, "verdict": "lost"}
    watcher.expect("strip", spans=[[1, "winnable"], [5, "lost"], [6, "winnable"], [7, "lost"]])


def test_a_burst_of_moves_ends_with_the_newest_verdict_and_a_true_strip(room):
    watcher = room.watcher()
    for seq, (card, to) in enumerate(INTO_THE_CELLS, start=1):
        room.host.send({"type": "move", "id": str(seq), "seq": seq, "card": card, "to": to})
    assert verdict_at(watcher, 5) == "lost"
    seqs = [frame["seq"] for frame in watcher.seen("verdict")]
    assert seqs == sorted(seqs)
    room.watcher().expect("strip", spans=[[1, "winnable"], [5, "lost"]])


def test_a_new_deal_starts_a_new_strip(room):
    watcher = room.watcher()
    verdict_at(watcher, 1)
    state = room.host.play("deal", deal=781948)
    assert verdict_at(watcher, 2) == "lost"
    room.watcher().expect("strip", game=state["game"], spans=[[2, "lost"]])


def test_whoever_is_handed_the_room_is_told_no_more_and_the_old_host_begins_to_be(room):
    heir = room.watcher("Heir")
    verdict_at(heir, 1)
    room.host.command("hand_over", person=heir.hello["you"]["person"])
    heir.expect("room")
    heir.command("answer_hand_over", accept=True)
    heir.expect("hello", role="host")
    heard = len(heir.frames)
    assert verdict_at(room.host, heir.move("6S", "a")["seq"]) == "winnable"
    heir.command("ping")
    assert not [frame for frame in heir.frames[heard:] if frame["type"] in TELLING]


def test_only_what_is_watched_is_solved_and_only_once_even_after_a_restart(start_server, host_room):
    server = start_server(env=COUNTED)
    unwatched, silent, room = host_room(server), host_room(server), host_room(server, deal=781948)
    silent.configure(verdicts=False)
    deaf = silent.watcher()
    server.client().join(unwatched.code, query="?view=board")
    unwatched.host.move("6S", "a")
    deaf.reach(silent.host.move("6S", "a")["seq"])
    assert not solvers_of(server)

    watchers = [room.watcher() for _ in range(3)]
    assert [verdict_at(watcher, 1) for watcher in watchers] == ["lost"] * 3
    # A move from a lost position needs no search, and nor does going back.
    room.host.move(deal(781948).columns[0][-1], "a")
    assert verdict_at(watchers[0], 2) == "lost"
    assert verdict_at(watchers[0], room.host.play("undo")["seq"]) == "lost"
    assert solved(server) == 1
    deaf.command("ping")
    assert not [frame for frame in deaf.frames if frame["type"] in TELLING]

    wait_until(lambda: stored(server) == 2, "the verdicts to be stored")
    server.restart()
    assert verdict_at(room.watcher(), 3) == "lost"
    assert not solvers_of(server)

    deaf = silent.watcher()
    silent.configure(verdicts=True)
    assert verdict_at(deaf, 2) == "winnable"


def test_a_killed_or_frozen_solver_is_replaced_and_none_outlives_the_server(
    start_server, host_room
):
    server = start_server()
    room = host_room(server)
    watcher = room.watcher()
    verdict_at(watcher, 1)
    [first] = solvers_of(server)
    assert first.nice() > server.family()[0].nice() or first.nice() == 19

    first.kill()
    assert verdict_at(watcher, room.host.move("6S", "a")["seq"]) == "winnable"

    [second] = solvers_of(server)
    second.suspend()
    room.host.send({"type": "move", "id": "before", "seq": 2, "card": "9C", "to": "b"})
    for name in ("waiting", "waiting too", "one too many"):
        room.host.send({"type": "hint", "id": name, "seq": 3})
    room.host.send({"type": "move", "id": "behind", "seq": 3, "card": "2H", "to": "c"})
    room.host.expect("ack", id="behind")
    assert room.host.expect("error", id="one too many")["error"] == "limit_reached"
    assert verdict_at(watcher, 4) == "winnable"
    assert not is_running(second)
    assert room.host.expect("error", id="waiting")["error"] == "stale"
    assert not room.host.seen("hint")

    orphans = solvers_of(server)
    assert orphans
    server.process.kill()
    wait_until(lambda: not any(map(is_running, orphans)), "the solver to stop")
    assert "Traceback" not in server.logs


def test_a_long_search_in_one_room_holds_up_no_other(start_server, host_room):
    server = start_server(env={"FREECELL_LIMIT_SOLVER_MILLISECONDS": "600000"})
    easy, hard = host_room(server), host_room(server, deal=11982)
    watcher = easy.watcher()
    verdict_at(watcher, 1)
    [quick] = solvers_of(server)
    patient = hard.watcher()
    [deep] = wait_until(lambda: set(solvers_of(server)) - {quick}, "the second solver")
    deep.suspend()
    assert verdict_at(watcher, easy.host.move("6S", "a")["seq"]) == "winnable"
    deep.resume()
    assert verdict_at(patient, 1) == "lost"
    assert server.stop() == 0
    assert not is_running(quick)
    assert not is_running(deep)


@pytest.fixture
def two_servers(start_server, redis):
    env = COUNTED | {"REDIS_URL": redis.url}
    first = start_server(env=env)
    return first, start_server(env=env, data_dir=first.data_dir)


def test_two_processes_solve_a_position_once_and_manage_without_redis(
    two_servers, redis, host_room
):
    room = host_room(two_servers[0])
    # Until the two have heard of each other, each takes itself for the only one with watchers.
    room.configure(verdicts=False)
    watchers = [server.client().join(room.code) for server in two_servers]
    for watcher in watchers:
        watcher.expect("crowd", watchers=2)
    room.configure(verdicts=True)
    assert [verdict_at(watcher, 1) for watcher in watchers] == ["winnable"] * 2
    before = sum(map(solved, two_servers))
    for move in INTO_THE_CELLS[:3]:
        seq = room.host.move(*move)["seq"]
        assert [verdict_at(watcher, seq) for watcher in watchers] == ["winnable"] * 2
        assert watchers[0].expect("choices", seq=seq) == watchers[1].expect("choices", seq=seq)
    assert sum(map(solved, two_servers)) - before == 3
    assert sum(len(solvers_of(server, "judging choices")) for server in two_servers) == 1

    redis.stop()
    seq = room.host.move(*INTO_THE_CELLS[3])["seq"]
    assert [verdict_at(watcher, seq) for watcher in watchers] == ["lost"] * 2
