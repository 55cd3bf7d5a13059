"""The site behind a real PgBouncer in transaction mode."""

import pytest

from tests.support.server import Server
from tests.support.services import PgBouncer
from tests.support.waiting import wait_until

TIMEOUT_IN_A_TRANSACTION = """
from django.db import connection, transaction
with transaction.atomic(), connection.cursor() as cursor:
    print(*cursor.execute("SHOW idle_in_transaction_session_timeout").fetchone())
"""
NAMES_IN_CHUNKS = """
from games.models import Player
print(*(player.name for player in Player.objects.iterator()))
"""


@pytest.fixture
def pgbouncer(tmp_path_factory, postgres):
    with PgBouncer(tmp_path_factory.mktemp("pgbouncer"), postgres) as service:
        yield service


def shell(server, script):
    result = server.run("shell", "--verbosity=0", "--command", script)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def test_behind_pgbouncer_it_migrates_plays_backs_up_and_keeps_its_timeouts(
    start_server, pgbouncer, postgres, tmp_path
):
    server = start_server(env={"DATABASE_URL": pgbouncer.create_database()})
    player = server.player("Ann")
    host = player.join(player.create_room(deal=1)["code"])
    assert host.move("6S", "a")["seq"] == 2
    assert "(1 game, " in server.run("backup", tmp_path).stdout
    assert shell(server, TIMEOUT_IN_A_TRANSACTION + NAMES_IN_CHUNKS) == ["6s", "Ann"]

    # PgBouncer itself would hold a query for two minutes.
    postgres.stop()
    assert server.http.get("/healthz").status_code == 503
    postgres.start()
    wait_until(lambda: server.http.get("/healthz").is_success, "health")
    assert host.play("undo")["seq"] == 3
    assert "Traceback" not in server.logs


def test_a_timeout_in_the_url_replaces_ours(postgres_url, tmp_path):
    url = f"{postgres_url}?options=-c%20idle_in_transaction_session_timeout%3D1min"
    assert shell(Server(tmp_path, env={"DATABASE_URL": url}), TIMEOUT_IN_A_TRANSACTION) == ["1min"]
