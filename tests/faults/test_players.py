"""An identity changes on one server while it is in use on another."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from games.actions.players.columns import COLUMNS
from tests.faults.pair import start_pair
from tests.players.test_recovery import enter_key, make_key
from tests.races.contest import Contest, person
from tests.support.server import QUICK_SYNC
from tests.support.waiting import wait_until


def test_with_redis_down_no_move_is_taken_and_the_socket_is_closed(tmp_path, postgres_url, redis):
    never = {"FREECELL_LIMIT_SYNC_MILLISECONDS": "600000"}
    with start_pair(tmp_path, postgres_url, redis.url, QUICK_SYNC, far_env=never) as pair:
        room = pair.open_room()
        laptop = room.player.another_device()
        untold = pair.far.client(room.player.token).join(room.code)
        untold.move("6S", "a")
        redis.stop()

        laptop.sign_out(room.player)
        for type, fields in [("undo", {}), ("chat", {"text": "hi"}), ("clear_chat", {})]:
            assert untold.command(type, **fields)["error"] == "forbidden"

        near = laptop.join(room.code)
        pair.far.client(laptop.token).sign_out(laptop)
        assert near.expect_close() == 4000


def test_with_redis_down_the_other_servers_sockets_still_learn_who_they_are(own_pair, redis):
    near, room = own_pair.near, own_pair.open_room()
    suspended, renamed, merged = (near.player(name) for name in ("Ann", "Rude", "Cy"))
    sockets = [
        own_pair.far.client(each.token).join(room.code) for each in (suspended, renamed, merged)
    ]
    redis.stop()

    # No message at all is sent from a shell.
    operator = (
        "from games.actions.moderation import sanctions as s; s.suspend(%r); s.reset_name(%r)"
    )
    near.run("shell", "-c", operator % (person(suspended), person(renamed)), check=True)
    merged.use_carry_link(near.player(), bring="yes")

    assert (sockets[0].expect_close(), sockets[2].expect_close()) == (4000, 4000)
    name = renamed.get("/api/me")["name"]
    sockets[1].expect("room", lambda frame: frame["you"]["name"] == name != "Rude")


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_changes_at_once_leaves_no_fault_and_no_trace_of_the_erased(pair, seed):
    chance, servers = random.Random(seed), (pair.near, pair.far)
    race = Contest(pair.near, "Racer")
    people = [pair.near.player(f"Person {seed}.{number}") for number in range(3)]
    ids, keys = [person(each) for each in people], [make_key(each) for each in people]
    for each in people:
        each.create_room(deal=1)
    race.enter(people[1])

    def request(player, method, path, body=None):
        http = chance.choice(servers).client(player.token).http
        return lambda: http.request(method, path, json=body).status_code

    def command(player, type, **fields):
        socket = chance.choice(servers).client(player.token).join(race.code)

        def send():
            with suppress(ConnectionClosed):
                return socket.command(type, **fields).get("error")

        return send

    def merge(player):
        server, key = chance.choice(servers), chance.choice(keys)
        return lambda: enter_key(server, player.token, key, bring="yes").status_code

    kinds = [
        lambda player: request(player, "DELETE", "/api/me"),
        lambda player: request(player, "PATCH", "/api/me", {"name": f"Person {seed}.new"}),
        lambda player: request(player, "POST", "/api/me/recovery"),
        lambda player: request(player, "POST", "/api/rooms", {"deal": 1}),
        lambda player: request(player, "POST", f"{race.path}/join"),
        lambda player: command(player, "chat", text="Hello"),
        lambda player: command(race.host, "mute", person=person(player), muted=True),
        lambda player: request(race.host, "POST", f"{race.path}/start"),
        merge,
    ]
    acts = [kind(people[0]) for kind in kinds[:1] + kinds[4:6]]
    acts += [chance.choice(kinds)(chance.choice(people)) for _act in range(9)]
    ready = Barrier(len(acts))

    def run(act):
        ready.wait()
        return act()

    with ThreadPoolExecutor(len(acts)) as threads:
        answers = set(threads.map(run, acts))
    assert answers <= {200, 201, 204, 302, 401, 403, 404, None, "forbidden"}
    assert "The database failed" not in pair.near.logs + pair.far.logs
    race.post(race.host, "start")

    with psycopg.connect(pair.near.env["DATABASE_URL"], autocommit=True) as database:

        def rows(query, *values):
            return [row[0] for row in database.execute(query, values)]

        wait_until(lambda: not rows("SELECT id FROM games_player WHERE erased_at IS NOT NULL"))
        kept = rows("SELECT id FROM games_player WHERE id = ANY(%s)", ids)
        for column in COLUMNS:
            meta = column.model._meta
            named = rows(f"SELECT {meta.get_field(column.name).column} FROM {meta.db_table}")
            # A host may mute any id at all, even one that is gone.
            if meta.model_name != "restriction":
                assert set(named) & set(ids) <= set(kept), column
