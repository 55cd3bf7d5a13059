"""A small room in the same process as a big one."""

import sys

from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import spreads

BIG = 5000
SMALL = 5
# Out of step with the big room's four a second, so that moves fall on every part of its round.
MOVES_PER_SECOND = 19.3


def measure(run: Run) -> None:
    watchers, moves = run.watchers or BIG, run.moves or 150
    with serving(run.product()) as (server, loop):
        small = warm_room(loop, server, SMALL)
        run.samples.add("neighbours/Alone", small.play(moves // 2, MOVES_PER_SECOND))

        big = warm_room(loop, server, watchers)
        big.begin(sys.maxsize)
        small.begin(moves, MOVES_PER_SECOND)
        loop.run(small.finished, small, big, allow=moves / MOVES_PER_SECOND)
        big.stop()
        small.check_boards()
        big.check_boards()
        run.samples.add(f"neighbours/Beside {watchers:,} watchers in play", small.milliseconds)


def report(samples: Samples) -> str:
    return spreads(samples, "neighbours", f"A room of {SMALL} watchers")
