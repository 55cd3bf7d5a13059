"""What goes wrong during the soak, in a seeded order."""

import random
from collections import Counter
from collections.abc import Callable
from threading import Event

import psutil

from tests.support.server import Server
from tests.support.services import Postgres, Redis


def cause_faults(
    server: Server, postgres: Postgres, redis: Redis, seed: int, every: float, stop: Event
) -> Counter[str]:
    """Counts the faults that it causes until `stop` is set. Everything is running at the end."""
    chance = random.Random(seed)

    def kill_workers(count: int) -> None:
        workers = psutil.Process(server.pid).children()
        for worker in chance.sample(workers, len(workers))[:count]:
            worker.kill()

    def nothing() -> None:
        """The server replaces its workers by itself."""

    faults: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "kill -9 of a worker": (lambda: kill_workers(1), nothing),
        "kill -9 of both workers": (lambda: kill_workers(2), nothing),
        "kill -9 of Redis": (redis.kill, redis.start),
        "Redis frozen": (redis.freeze, redis.thaw),
        "kill -9 of PostgreSQL": (postgres.kill, postgres.start),
        "PostgreSQL stopped": (postgres.stop, postgres.start),
    }
    caused: Counter[str] = Counter()
    while True:
        # Every kind comes once before any comes again.
        for name in chance.sample(list(faults), len(faults)):
            if stop.wait(every * chance.uniform(0.5, 1.5)):
                return caused
            begin, end = faults[name]
            begin()
            stop.wait(chance.uniform(0.5, 3))
            end()
            caused[name] += 1
