"""Many rooms' moves share a commit, and one room's trouble stays its own."""

import random
from contextlib import suppress

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.game import KnownGame, ack, acknowledged
from tests.support.waiting import wait_until

ROOMS, BURST = 12, 20


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_kill_9_in_the_middle_of_batches_loses_no_acknowledged_move(
    request, start_server, database
):
    on_postgres = database == "postgresql"
    env = {"DATABASE_URL": request.getfixturevalue("postgres_url")} if on_postgres else {}
    server, chance = start_server(env=env), random.Random(3)
    player = server.player()
    games = [KnownGame(player, 2 * BURST) for _ in range(ROOMS)]

    for first in (2, 2 + BURST):
        last = first + BURST - 1
        hosts = {game: player.join(game.code) for game in games}
        for seq in range(first, last + 1):
            for game, host in hosts.items():
                game.send(host, seq, seq)
        for host in hosts.values():
            host.expect("ack", seq=first + chance.randrange(3))
        server.kill()
        promised = {game: acknowledged(host) for game, host in hosts.items()}

        server.start()
        for game in games:
            assert promised[game] <= game.saved_seq(player)
            with player.join(game.code) as host:
                game.play(host, first, last)
            assert game.saved_seq(player) == last


def test_two_servers_race_for_each_of_many_rooms_and_every_move_is_saved_once(pair):
    player = pair.near.player()
    games = [KnownGame(player, BURST) for _ in range(ROOMS)]
    clients = (player, pair.far.client(player.token))
    tabs = [(game, client.join(game.code)) for game in games for client in clients]

    for seq in games[0].commands:
        for game, tab in tabs:
            game.send(tab, seq, seq)
        assert [tab.expect(("ack", "error")) for _, tab in tabs] == [ack(seq)] * len(tabs)

    assert {game.saved_seq(player) for game in games} == {games[0].last_seq}


@pytest.fixture
def outsider(pair):
    """Another connection to the servers' database."""
    with psycopg.connect(pair.near.env["DATABASE_URL"]) as connection:
        yield connection


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ("UPDATE games_room SET host_id = %(heir)s, revision = revision + 1", "forbidden"),
        ("DELETE FROM games_room", "not_found"),
    ],
    ids=["hand-over", "deletion"],
)
def test_a_move_that_meets_a_change_to_its_room_waits_alone_and_obeys_it(
    pair, outsider, change, error
):
    player, heir = pair.near.player(), pair.near.player().get("/api/me")["person"]
    game, neighbour = KnownGame(player, 2), KnownGame(player, 5)
    host = player.join(game.code)
    game.play(host, 2, 2)
    outsider.execute("UPDATE games_game SET room_id = NULL WHERE id = %s", [game.id])
    outsider.execute(f"{change} WHERE code = %(code)s", {"code": game.code, "heir": heir})

    game.send(host, 3, 3)
    waiting = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    wait_until(lambda: outsider.execute(waiting).fetchone()[0], "the move to wait for its room")
    neighbour.play(player.join(neighbour.code), 2, neighbour.last_seq)
    outsider.commit()

    # The socket of a deleted room may be closed before it is answered.
    with suppress(ConnectionClosed if error == "not_found" else ()):
        assert host.expect(("ack", "error"))["error"] == error
    assert game.saved_seq(player) == 2


def test_a_room_whose_moves_cannot_be_saved_fails_no_other(pair, outsider):
    player = pair.near.player()
    broken, *games = (KnownGame(player, BURST) for _ in range(ROOMS))
    hosts = {game: player.join(game.code) for game in (broken, *games)}
    rule = f"CHECK (game_id <> '{broken.id}') NOT VALID"
    outsider.execute(f"ALTER TABLE games_event ADD CONSTRAINT broken {rule}")
    outsider.commit()

    for seq in broken.commands:
        for game, host in hosts.items():
            game.send(host, *[2 if game is broken else seq] * 2)
        assert hosts[broken].expect(("ack", "error"))["error"] == "unavailable"
        assert [hosts[game].expect(("ack", "error")) for game in games] == [ack(seq)] * len(games)

    outsider.execute("ALTER TABLE games_event DROP CONSTRAINT broken")
    outsider.commit()
    broken.play(hosts[broken], 2, broken.last_seq)
