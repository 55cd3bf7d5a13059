"""A move late in a long game against one early in a short one, turn about on one server."""

import math

from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import spreads

EARLY, LATE = "Events 1 to 100", "Events 4,951 to 5,050"


def measure(run: Run) -> None:
    with serving(run.product()) as (server, loop):
        rooms = {EARLY: Room(loop, server), LATE: Room(loop, server)}
        for room in rooms.values():
            room.fill(5)
        for _ in range(10):
            rooms[LATE].play(495, per_second=math.inf)
        for _ in range(100):
            for name, room in rooms.items():
                loop.idle(0.02)
                run.samples.add(f"long game/{name}", room.play(1))
        for room in rooms.values():
            room.check_boards()


def report(samples: Samples) -> str:
    return spreads(samples, "long game", "A long game, with 5 watchers")
