"""What a watcher costs the server in memory, and whether leaving gives it back."""

import psutil

from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import figure, table

WATCHERS = 2000
ROUNDS = 10


def measure(run: Run) -> None:
    watchers = run.watchers or WATCHERS
    with serving(run.product()) as (server, loop):
        process = psutil.Process(server.pid)
        room = warm_room(loop, server, 1)
        room.empty()
        files = process.num_fds()
        run.samples.add("memory/watchers", [watchers])
        run.samples.add("memory/start", [process.memory_info().rss / 1000])
        for number in range(1, ROUNDS + 1):
            room.fill(watchers)
            room.play(2, per_second=20)
            room.check_boards()
            run.samples.add(f"memory/full/{number}", [process.memory_info().rss / 1000])
            room.empty()
            loop.run(lambda: process.num_fds() < files + 20)
            # Daphne forgets a closed socket at its next sweep, once a second.
            loop.idle(1.1)
            run.samples.add(f"memory/empty/{number}", [process.memory_info().rss / 1000])


def kilobytes_each(samples: Samples) -> float:
    grown = samples.median("memory/full/1") - samples.median("memory/start")
    return grown / samples.median("memory/watchers")


def kilobytes_kept(samples: Samples) -> float:
    """For each visit after the first round, whose memory the allocator holds on to for reuse."""
    grown = samples.median(f"memory/empty/{ROUNDS}") - samples.median("memory/empty/1")
    return grown / samples.median("memory/watchers") / (ROUNDS - 1)


def report(samples: Samples) -> str:
    if f"memory/empty/{ROUNDS}" not in samples:
        return ""

    def megabytes(name: str) -> str:
        return f"{samples.median(f'memory/{name}') / 1000:.1f}"

    rows = [[str(n), megabytes(f"full/{n}"), megabytes(f"empty/{n}")] for n in (1, 2, 5, ROUNDS)]
    title = (
        f"Resident memory as {samples.median('memory/watchers'):,.0f} watchers come and go "
        f"({figure(kilobytes_each(samples))} KB each)"
    )
    head = ["Round", "With them, MB", "After they left, MB"]
    return table(title, head, [["Before", "", megabytes("start")], *rows])
