"""Saved moves a second, with every host playing as fast as their watchers are served."""

import math
import sys
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.machine import cpu_seconds, family_cpu_seconds, wait_until_idle
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.script import ScriptedEvent, scripted_events
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, table

ROOMS = 200
WATCHERS = 5
SECONDS = 5
# Enough for 4,000 moves a second. The clients then leave their core to PostgreSQL and Redis.
PRECOMPUTED_MOVES = 120
COLUMNS = {
    "moves": "Saved moves a second",
    "verdicts": "Verdicts sent for 100 moves",
    "server": "Server's process, % of its core",
    "children": "Its solver, %",
}


def measure(run: Run) -> None:
    for database, settings in run.each_database():
        for _ in range(run.rounds if run.against else 1):
            for product in run.products(settings):
                _measure_one(run, product, f"{product.name}, {database}")


def _measure_one(run: Run, product: Product, name: str) -> None:
    with serving(product) as (server, loop):
        rooms = [Room(loop, server, _script(seed)) for seed in range(ROOMS)]
        for room in rooms:
            room.fill(WATCHERS)
        wait_until_idle(server)
        for room in rooms:
            room.begin(sys.maxsize, per_second=math.inf)

        def totals() -> list[float]:
            own = cpu_seconds(server.pid)
            moves = sum(len(room.milliseconds) for room in rooms)
            verdicts = sum(room.received[b"verdict"] for room in rooms) / WATCHERS
            return [moves, verdicts, own, family_cpu_seconds(server) - own]

        loop.idle(1, *rooms)
        before = totals()
        loop.idle(SECONDS, *rooms)
        moves, verdicts, *cpu = (end - start for start, end in zip(before, totals(), strict=True))
        for room in rooms:
            room.stop()
            room.check_boards()
        reader = server.client()
        for room in rooms:
            if reader.get(f"/api/rooms/{room.code}")["state"]["seq"] != room.played.seq:
                raise BenchmarkFailed(f"{server.name} has not stored every move.")
    figures = [moves / SECONDS, 100 * verdicts / moves, *(100 * used / SECONDS for used in cpu)]
    for key, value in zip(COLUMNS, figures, strict=True):
        run.samples.add(f"many rooms/{key}/{name}", [value])


def _script(seed: int) -> Iterator[ScriptedEvent]:
    return chain(_opening(seed), islice(scripted_events(seed), PRECOMPUTED_MOVES, None))


@cache
def _opening(seed: int) -> list[ScriptedEvent]:
    return list(islice(scripted_events(seed), PRECOMPUTED_MOVES))


def report(samples: Samples) -> str:
    rows = (
        [name, *(figure(samples.median(f"many rooms/{key}/{name}")) for key in COLUMNS)]
        for name in samples.under("many rooms/moves/")
    )
    return table(f"{ROOMS} rooms of {WATCHERS} watchers", ["", *COLUMNS.values()], rows)
