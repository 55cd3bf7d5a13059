"""A whole audience comes back at once after a restart. PostgreSQL's own log counts the queries."""

import re
import time

import psutil

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, table
from games.protocol.refusals import Close
from tests.support.services import Postgres

WATCHERS = 5000
# The pool's empty health checks are not queries.
_QUERY = re.compile(r"LOG:  (?:statement|execute [^:]*): \w")


def measure(run: Run) -> None:
    watchers = run.watchers or WATCHERS
    with Postgres() as postgres:
        url = postgres.create_database() + "?options=-c%20log_statement%3Dall"
        with serving(Product(run.folder(), env={"DATABASE_URL": url})) as (server, loop):
            room = warm_room(loop, server, watchers)
            began = time.monotonic()
            for client in (room.host, *room.watchers):
                client.may_close = True
            psutil.Process(server.pid).terminate()
            loop.run(lambda: not server.running)
            if {client.close_code for client in room.watchers} != {Close.RESTARTING}:
                raise BenchmarkFailed("Not every watcher was told that the server is restarting.")
            room.close()
            server.start()

            logged, ready = len(postgres.logs), time.monotonic()
            room.fill(watchers, at_once=watchers)
            back = time.monotonic()
            queries = len(_QUERY.findall(postgres.logs[logged:]))

            room.check_boards()
            room.connect_host()
            room.play(2)
            room.check_boards()
    run.samples.add("rejoining/watchers", [watchers])
    run.samples.add("rejoining/restart", [ready - began])
    run.samples.add("rejoining/seconds", [back - ready])
    run.samples.add("rejoining/queries", [queries])


def report(samples: Samples) -> str:
    if "rejoining/queries" not in samples:
        return ""
    row = [
        f"{samples.median('rejoining/watchers'):,.0f}",
        figure(samples.median("rejoining/restart")),
        figure(samples.median("rejoining/seconds")),
        f"{samples.median('rejoining/queries'):.0f}",
    ]
    head = ["Watchers", "SIGTERM to listening, s", "Then until all have the board, s", "Queries"]
    return table("Rejoining after a restart", head, [row])
