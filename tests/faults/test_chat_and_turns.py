"""Deleted lines and absent hosts, with the people of one room on two servers."""

import psycopg

from tests.faults.pair import start_pair
from tests.support.server import QUICK_BEATS
from tests.support.waiting import wait_until


def test_a_line_deleted_on_one_server_goes_on_the_other(pair):
    room = pair.open_room()
    bo = room.far_watcher("Bo")
    bo.command("chat", text="Oops")
    line = room.host.expect("chat")["line"]
    room.host.command("delete_line", line=line)
    bo.expect("line_deleted", line=line)


def test_a_host_on_another_server_has_not_gone_just_because_redis_has(
    tmp_path, postgres_url, redis
):
    env = QUICK_BEATS | {"FREECELL_LIMIT_HOST_GONE_SECONDS": "6"}
    with start_pair(tmp_path, postgres_url, redis.url, env) as pair:
        room = pair.open_room()
        bo = room.far_watcher("Bo")
        room.host.command("hand_over", person=bo.person)
        bo.command("answer_hand_over", accept=True)
        redis.kill()

        with psycopg.connect(postgres_url, autocommit=True) as database:

            def noted_since_the_last_move():
                since = "SELECT host_seen_at > active_at + interval '6 s' FROM games_room"
                return database.execute(since).fetchone()[0]

            wait_until(noted_since_the_last_move)
        assert "Try again in" in room.host.command("take_back")["message"]

        bo.close()
        wait_until(lambda: room.host.command("take_back")["type"] == "ack")
