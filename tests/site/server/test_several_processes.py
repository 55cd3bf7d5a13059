import socket
from contextlib import ExitStack, closing

import psutil

from tests.support.processes import is_running
from tests.support.server import Server
from tests.support.waiting import wait_until

METRICS = {"Authorization": "Bearer scrape", "Connection": "close"}


def workers_of(server):
    children = filter(is_running, psutil.Process(server.pid).children())
    return {child for child in children if "freecell_site.server.worker" in child.cmdline()}


def test_workers_share_rooms_and_metrics_are_replaced_and_leave_no_orphan(start_server, redis):
    env = {"REDIS_URL": redis.url, "FREECELL_METRICS_TOKEN": "scrape"}
    server = start_server(env=env, args=["--workers", 2])
    first, second = workers_of(server)
    host = server.player()
    code = host.create_room(deal=1)["code"]

    def join_through(worker, other, client):
        other.suspend()
        connection = socket.create_connection(("127.0.0.1", server.port))
        here = connection.getsockname()
        wait_until(lambda: here in [each.raddr for each in worker.net_connections()], "accept")
        other.resume()
        return client.join(code, sock=connection)

    def metrics():
        return server.http.get("/metrics", headers=METRICS).text

    playing = join_through(first, second, host)
    watching = join_through(second, first, server.client())
    state = playing.move("6S", "a")
    assert watching.reach(state["seq"])["board"] == state["board"]
    assert "freecell_sockets 2.0" in metrics()

    first.kill()
    wait_until(lambda: len(workers_of(server) - {first}) == 2, "a new worker")
    (replacement,) = workers_of(server) - {second}
    assert "freecell_sockets 1.0" in metrics()
    assert 'freecell_moves_total{kind="move"} 1.0' in metrics()
    state = join_through(replacement, second, host).move("9C", "b")
    assert watching.reach(state["seq"])["board"] == state["board"]

    family = server.family()
    server.process.kill()
    assert watching.expect_close() == 4000
    wait_until(lambda: not any(map(is_running, family)), "the orphans to stop")
    assert "Traceback" not in server.logs


def test_servers_that_start_at_once_on_an_empty_postgres_work_together(
    tmp_path, empty_postgres_url, redis
):
    env = {"DATABASE_URL": empty_postgres_url, "REDIS_URL": redis.url}
    with ExitStack() as stack:
        one, two = (stack.enter_context(closing(Server(tmp_path / n, env=env))) for n in "12")
        one.launch()
        two.launch()
        one.wait_until_ready()
        two.wait_until_ready()
        host = one.player()
        code = host.create_room(deal=1)["code"]
        watcher = one.client().join(code)
        state = two.client(host.token).join(code).move("6S", "a")
        assert watcher.reach(state["seq"])["board"] == state["board"]


def test_health_follows_postgres_down_and_up_again(start_server, postgres):
    server = start_server(env={"DATABASE_URL": postgres.create_database()})

    def health():
        return server.http.get("/healthz")

    postgres.restart()
    assert health().status_code == 200
    for fail, recover in [(postgres.freeze, postgres.thaw), (postgres.stop, postgres.start)]:
        fail()
        down = health()
        assert (down.status_code, down.json()["error"]) == (503, "unavailable")
        recover()
        wait_until(lambda: health().status_code == 200, "health")
    assert "Traceback" not in server.logs
