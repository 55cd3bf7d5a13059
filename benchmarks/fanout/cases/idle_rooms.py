"""Rooms in which nothing happens, each with its host's socket open, and no Redis."""

from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.machine import family_cpu_seconds
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import figure, table

FEW, MANY = 500, 2000
# A whole number of the server's periods: it checks rooms every 2 s and sends a beat every 5 s.
SECONDS = 10


def measure(run: Run) -> None:
    with serving(run.product()) as (server, loop):
        rooms: list[Room] = []
        for size in (FEW, MANY):
            rooms += [Room(loop, server) for _ in range(size - len(rooms))]
            loop.idle(1.5)
            beats = [room.received[b"beat"] for room in rooms]
            before = family_cpu_seconds(server)
            loop.idle(SECONDS)
            used = family_cpu_seconds(server) - before
            if any(room.received[b"beat"] == had for room, had in zip(rooms, beats, strict=True)):
                raise BenchmarkFailed("An idle room was sent no beat.")
            run.samples.add(f"idle rooms/{size}", [100 * used / SECONDS])
        rooms[0].fill(1)
        rooms[0].play(1)
        rooms[0].check_boards()


def report(samples: Samples) -> str:
    sizes = samples.under("idle rooms/")
    rows = ([f"{int(size):,}", figure(samples.median(f"idle rooms/{size}"))] for size in sizes)
    return table("Idle rooms", ["Rooms", "Share of a core, %"], rows)
