import random

import pytest

from tests.faults.game import KnownGame, ack, acknowledged
from tests.support.server import QUICK_SYNC
from tests.support.waiting import wait_until

BURST = 40


@pytest.mark.parametrize(("database", "crashes"), [("sqlite", 8), ("postgresql", 4)])
def test_kill_9_in_mid_play_loses_no_acknowledged_move_and_repeats_none(
    request, start_server, database, crashes
):
    on_postgres = database == "postgresql"
    env = {"DATABASE_URL": request.getfixturevalue("postgres_url")} if on_postgres else {}
    server = start_server(env=env)
    player = server.player()
    game = KnownGame(player, crashes * BURST)
    chance = random.Random(9)

    for first in range(2, game.last_seq, BURST):
        last = first + BURST - 1
        host, watcher = player.join(game.code), server.client().join(game.code)
        game.send(host, first, last)
        host.expect("ack", seq=first + chance.randrange(BURST // 4))
        server.kill()
        watcher.expect_close()
        promised = max(acknowledged(host), watcher.seq)

        server.start()
        assert promised <= game.saved_seq(player)
        # The host cannot know which of the burst were saved, and sends them all again.
        with player.join(game.code) as host:
            game.play(host, first, last)
        assert game.saved_seq(player) == last

    assert "Traceback" not in server.logs


def test_sigterm_in_mid_play_closes_every_socket_cleanly_and_the_game_goes_on(start_server):
    server = start_server()
    player = server.player()
    game = KnownGame(player, BURST)
    host = player.join(game.code)
    anyone = server.client()
    watchers = [anyone.join(game.code) for _ in range(20)]
    game.send(host, 2, game.last_seq)
    host.expect("ack", seq=5)

    assert server.stop() == 0
    assert {socket.expect_close() for socket in (host, *watchers)} == {4000}

    server.start()
    assert acknowledged(host) <= game.saved_seq(player)
    watcher = anyone.join(game.code)
    game.play(player.join(game.code), 2, game.last_seq)
    assert watcher.reach(game.last_seq)["board"] == game.boards[game.last_seq]
    assert "Traceback" not in server.logs


def test_the_watchers_of_a_crashed_process_expire_and_its_host_plays_on_elsewhere(own_pair):
    room = own_pair.open_room(public=True)
    watcher = room.far_watcher("Ada")
    own_pair.near.player("Bob").join(room.code)
    own_pair.near.client().join(room.code)
    watcher.expect("crowd", watchers=3, host_online=True)
    room.host.move("6S", "a")
    earlier = list(watcher.frames)

    own_pair.near.kill()

    crowd = watcher.expect(
        "crowd", lambda crowd: not any(crowd is old for old in earlier), host_online=False
    )
    assert (crowd["watchers"], [each["name"] for each in crowd["people"]]) == (1, ["Ada"])
    listing = own_pair.far.client()
    wait_until(lambda: listing.get("/api/rooms")["rooms"][0]["watchers"] == 1, "the home page")
    state = own_pair.far.client(room.player.token).join(room.code).move("9C", "b")
    assert watcher.reach(3)["board"] == state["board"]


def test_killing_one_of_two_workers_in_mid_play_loses_nothing(start_server, postgres_url, redis):
    env = {"DATABASE_URL": postgres_url, "REDIS_URL": redis.url} | QUICK_SYNC
    server = start_server(env=env, args=["--workers", 2])
    doomed, survivor = (each for each in server.family() if _is_worker(each))
    player = server.player()
    game = KnownGame(player, BURST)
    host = _join_avoiding(survivor, player, game.code)
    watcher = _join_avoiding(doomed, server.client(), game.code)
    game.send(host, 2, game.last_seq)
    host.expect("ack", seq=5)

    doomed.kill()

    # Even a move that was saved and never published reaches the other worker's watchers.
    promised, saved = acknowledged(host), game.saved_seq(server.client())
    assert promised <= saved
    watcher.reach(saved)
    host = _join_avoiding(survivor, player, game.code)
    assert game.answer(host, 5) == ack(5)
    game.play(host, 6, game.last_seq)
    watcher.reach(game.last_seq)
    game.check_states(watcher)


def _is_worker(process):
    return "freecell_site.server.worker" in process.cmdline()


def _join_avoiding(worker, client, code):
    worker.suspend()
    try:
        return client.join(code)
    finally:
        worker.resume()
