"""Every server at every size, taking turns so that a slow minute falls on them all."""

from collections.abc import Iterator

from benchmarks.fanout.clients.room import MOVES_PER_SECOND, SMALL_ROOM_MOVES_PER_SECOND
from benchmarks.fanout.machine import cpu_seconds, wait_until_idle
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import SERVERS
from benchmarks.fanout.tables import SPREAD, figure, spread, table

SIZES = [10, 100, 1000, 5000, 10_000]
TEXTBOOKS_LARGEST = 1000
# For each round. Most of the time goes to the sizes that have a target.
MOVES = {10: 60, 100: 30, 1000: 8, 5000: 30, 10_000: 6}
LARGEST_SMALL_ROOM = 100
# V8 needs this many to compile its hot path when the room is small.
SMALL_ROOM_WARM_UP_MOVES = 200


def measure(run: Run) -> None:
    for turn in range(run.rounds):
        for key in reversed(run.servers) if turn % 2 else run.servers:
            sizes = [size for size in run.sizes if key != "textbook" or size <= TEXTBOOKS_LARGEST]
            if sizes:
                _measure_one(run, key, sizes)


def _measure_one(run: Run, key: str, sizes: list[int]) -> None:
    """The room grows from one size to the next."""
    with serving(SERVERS[key](run.folder())) as (server, loop):
        room = warm_room(loop, server, min(sizes))
        if min(sizes) <= LARGEST_SMALL_ROOM:
            room.play(SMALL_ROOM_WARM_UP_MOVES, per_second=200)
            wait_until_idle(server)
        for size in sorted(sizes):
            pace = SMALL_ROOM_MOVES_PER_SECOND if size <= LARGEST_SMALL_ROOM else MOVES_PER_SECOND
            room.fill(size - len(room.watchers))
            room.play(2, pace)
            before = cpu_seconds(server.pid)
            times = room.play(run.moves or MOVES.get(size, 20), pace)
            used = cpu_seconds(server.pid) - before
            room.check_boards()
            run.samples.add(f"last watcher/{key}/{size}", times)
            run.samples.add(f"cpu/{key}/{size}", [1000 * used / len(times)])


def sizes_measured(samples: Samples, key: str) -> list[int]:
    return sorted(map(int, samples.under(f"last watcher/{key}/")))


def report(samples: Samples) -> str:
    head = ["Watchers", "Server", *SPREAD, "CPU for a move, ms"]
    return table("From the host's command to the last watcher", head, _rows(samples))


def _rows(samples: Samples) -> Iterator[list[str]]:
    for size in sorted({size for key in SERVERS for size in sizes_measured(samples, key)}):
        for key, server in SERVERS.items():
            if (name := f"last watcher/{key}/{size}") in samples:
                cpu = figure(samples.median(f"cpu/{key}/{size}"))
                yield [f"{size:,}", server.name, *spread(samples, name), cpu]
