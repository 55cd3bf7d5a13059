"""Saved moves a second, with every host playing as fast as their watchers are served."""

import math
import sys

from benchmarks.fanout.room import Room
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, table
from tests.support.services import Postgres, Redis

ROOMS = 200
WATCHERS = 5
SECONDS = 6


def measure(run: Run) -> None:
    _measure_one(run, "SQLite", {})
    with Postgres() as postgres, Redis(run.folder()) as redis:
        env = {"DATABASE_URL": postgres.create_database(), "REDIS_URL": redis.url}
        _measure_one(run, "PostgreSQL and Redis", env)


def _measure_one(run: Run, name: str, env: dict[str, str]) -> None:
    with serving(Product(run.folder(), env=env)) as (server, loop):
        rooms = [Room(loop, server, seed) for seed in range(ROOMS)]
        for room in rooms:
            room.precompute(25)
        for room in rooms:
            room.fill(WATCHERS)
        for room in rooms:
            room.begin(sys.maxsize, per_second=math.inf)
        loop.idle(1, *rooms)
        before = sum(len(room.milliseconds) for room in rooms)
        loop.idle(SECONDS, *rooms)
        saved = sum(len(room.milliseconds) for room in rooms) - before
        for room in rooms:
            room.stop()
            room.check_boards()
    run.samples.add(f"many rooms/{name}", [saved / SECONDS])


def report(samples: Samples) -> str:
    names = samples.under("many rooms/")
    rows = ([name, figure(samples.median(f"many rooms/{name}"))] for name in names)
    return table(f"{ROOMS} rooms of {WATCHERS} watchers", ["", "Saved moves a second"], rows)
