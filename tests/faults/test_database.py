import re
import resource
import signal
import subprocess

import psutil
import pytest

from tests.faults.game import KnownGame, ack
from tests.support.processes import clean_environment
from tests.support.server import FREECELL, QUICK_BEATS, QUICK_SYNC
from tests.support.waiting import wait_until


def resend_until_saved(game, host, seq):
    def saved():
        answer = game.answer(host, seq)
        assert answer == ack(seq) or answer["error"] == "unavailable"
        return answer == ack(seq)

    wait_until(saved, "the database to take a move")


def test_while_postgres_is_down_the_host_is_told_so_and_afterwards_plays_on(start_server, postgres):
    server = start_server(env={"DATABASE_URL": postgres.create_database()})
    player = server.player()
    game, unopened = KnownGame(player, 10), player.create_room()["code"]
    host, watcher = player.join(game.code), server.client().join(game.code)
    game.play(host, 2, 4)

    postgres.stop()

    latecomer = server.client().connect(unopened)
    assert game.answer(host, 5)["error"] == "unavailable"
    assert latecomer.expect_close() == 4003
    assert server.client().join(game.code).state["board"] == game.boards[4]

    postgres.start()

    wait_until(lambda: server.http.get("/healthz").is_success, "health")
    assert game.saved_seq(player) == 4
    resend_until_saved(game, host, 5)
    game.play(host, 6, game.last_seq)
    watcher.reach(game.last_seq)
    game.check_states(watcher)
    assert "Traceback" not in server.logs


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGQUIT], ids=["restart", "crash"])
def test_postgres_going_down_in_mid_play_never_gives_a_false_ack(start_server, postgres, how):
    server = start_server(env={"DATABASE_URL": postgres.create_database()} | QUICK_SYNC)
    player = server.player()
    game = KnownGame(player, 200)
    host, watcher = player.join(game.code), server.client().join(game.code)
    game.send(host, 2, game.last_seq)
    host.expect("ack", seq=10)

    postgres.stop_signal = how
    postgres.restart()

    host.expect(("ack", "error"), id=str(game.last_seq))
    assert {error["error"] for error in host.seen("error")} <= {"unavailable", "stale"}
    wait_until(lambda: server.http.get("/healthz").is_success, "health")
    saved = game.saved_seq(player)
    assert all(each == ack(each["seq"]) and each["seq"] <= saved for each in host.seen("ack"))
    assert watcher.reach(saved)["seq"] == saved
    game.check_states(watcher)
    assert player.join(game.code).play("deal")["seq"] == saved + 1
    assert "Traceback" not in server.logs


def test_a_frozen_postgres_holds_a_move_back_but_silences_nobody(start_server, postgres):
    server = start_server(env={"DATABASE_URL": postgres.create_database()} | QUICK_BEATS)
    player = server.player()
    game = KnownGame(player, 2)
    host = player.join(game.code)

    postgres.freeze()
    game.send(host, 2, 2)
    watcher = server.client().join(game.code)
    assert watcher.expect("beat")["seq"] == 1
    host.expect("beat")
    assert not host.seen("ack")

    postgres.thaw()
    host.expect(("ack", "error"), id="2")
    resend_until_saved(game, host, 2)
    assert watcher.reach(2)["board"] == game.boards[2]
    assert game.saved_seq(player) == 2


def test_a_process_that_hangs_with_a_room_locked_loses_the_lock(start_server, postgres_url):
    server = start_server(env={"DATABASE_URL": postgres_url})
    player = server.player()
    host = player.join(player.create_room(deal=1)["code"])
    hang = "from games.actions.transactions import *\nwith locked_room(1): input('locked\\n')"
    with subprocess.Popen(
        [*FREECELL, "shell", "--verbosity", "0", "--command", hang],
        env=clean_environment() | server.env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as hung:
        assert hung.stdout.readline() == b"locked\n"
        assert host.move("6S", "a")["seq"] == 2
        hung.kill()


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_refuses_moves_until_there_is_room_again(start_server):
    server = start_server()
    player = server.player()
    game = KnownGame(player, 60)
    host, watcher = player.join(game.code), server.client().join(game.code)
    game.play(host, 2, 4)

    # SQLite's log may grow by a few moves and part of another, and then no write succeeds.
    process = psutil.Process(server.pid)
    unlimited = process.rlimit(resource.RLIMIT_FSIZE)
    room_left = (server.data_dir / "freecell.sqlite3-wal").stat().st_size + 100_000
    process.rlimit(resource.RLIMIT_FSIZE, (room_left, unlimited[1]))

    refused = next(seq for seq in range(5, game.last_seq) if game.answer(host, seq) != ack(seq))
    assert host.seen("error")[0]["error"] == "unavailable"
    assert game.answer(host, refused)["error"] == "unavailable"
    assert game.saved_seq(player) == refused - 1
    assert server.client().join(game.code).seq == refused - 1

    process.rlimit(resource.RLIMIT_FSIZE, unlimited)

    game.play(host, refused, game.last_seq)
    watcher.reach(game.last_seq)
    game.check_states(watcher)
    server.kill()
    server.start()
    assert game.saved_seq(player) == game.last_seq
    assert "Traceback" not in server.logs


def test_a_crowd_of_anonymous_watchers_costs_one_read_of_the_room(start_server, postgres):
    logged = postgres.create_database() + "?options=-c%20log_statement%3Dall"
    server = start_server(env={"DATABASE_URL": logged})
    code = server.player().create_room()["code"]
    before = len(postgres.logs)

    anyone = server.client()
    for watcher in [anyone.connect(code) for _ in range(200)]:
        watcher.expect("state")

    # Every reading of a room includes its restrictions. A newcomer's check of its lock does not.
    reads = re.findall(r"LOG: .*SELECT.*FROM .games_restriction", postgres.logs[before:])
    assert len(reads) == 1
