"""Measures how soon a move reaches the last watcher, alone and under other loads. Linux only."""

import argparse
import gc
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pytest

from benchmarks.fanout import machine, plot, targets
from benchmarks.fanout.cases import (
    bystander,
    chatter,
    crowd,
    exporting,
    first_visit,
    idle_rooms,
    importing,
    long_game,
    long_replays,
    many_rooms,
    memory,
    neighbours,
    phone,
    pruning,
    race,
    rejoining,
    side_by_side,
    turns,
    verdicts,
    voting,
)
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import DATABASES, Run, count
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import SERVERS, unpack_commit
from benchmarks.fanout.tables import table

CASES: dict[str, Callable[[Run], None]] = {
    "side-by-side": side_by_side.measure,
    "turns": turns.measure,
    "many-rooms": many_rooms.measure,
    "bystander": bystander.measure,
    "first-visit": first_visit.measure,
    "crowd": partial(crowd.measure, size=300),
    "big-crowd": partial(crowd.measure, size=1000),
    "idle-rooms": idle_rooms.measure,
    "pruning": pruning.measure,
    "reviews": long_replays.measure_reviews,
    "replays": long_replays.measure_replays,
    "exporting": exporting.measure,
    "importing": importing.measure,
    "verdicts": verdicts.measure,
    "chatter": chatter.measure,
    "neighbours": neighbours.measure,
    "voting": voting.measure,
    "race": race.measure,
    "phone-race": phone.measure_race,
    "phone-taps": phone.measure_taps,
    "long-game": long_game.measure,
    "memory": memory.measure,
    "rejoining": rejoining.measure,
}
REPORTS = [
    *(targets, side_by_side, many_rooms, first_visit, crowd, idle_rooms, pruning, long_replays),
    *(exporting, importing, verdicts, chatter, neighbours, race, long_game, memory, rejoining),
    *(voting, phone, turns, bystander),
]


def main() -> None:
    options = _read_options()
    options.out.mkdir(parents=True, exist_ok=True)
    samples = Samples(options.out / "samples.json", keep=options.add)
    # Leaving by an exception stops the servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        machine.prepare(max(*options.sizes, options.watchers or 0, 10_000))
        failures = _measure(options, samples)
    except BenchmarkFailed as failure:
        sys.exit(f"The benchmark cannot run: {failure}")

    tables = [*(module.report(samples) for module in REPORTS), _durations(samples)]
    figures = f"{machine.describe()}\n\n{''.join(tables)}"
    (options.out / "figures.md").write_text(figures)
    if drawing := plot.draw(samples):
        (options.out / "fan-out.svg").write_text(drawing)
    print(f"{figures}Written to {options.out}/")
    sys.exit("\n".join(failures) or 0)


def _measure(options: argparse.Namespace, samples: Samples) -> list[str]:
    """Runs the cases, and returns why each one that failed did so."""
    failures = []
    # Beside the output, because /tmp may be in memory, where saving a move costs nothing.
    with tempfile.TemporaryDirectory(dir=options.out.resolve()) as scratch:
        against = unpack_commit(options.against, Path(scratch)) if options.against else None
        given = (options.servers, options.databases, options.sizes, options.rounds)
        run = Run(samples, Path(scratch), against, *given, options.moves, options.watchers)
        for name in options.cases:
            print(f"{name}… ", end="", file=sys.stderr, flush=True)
            began = time.monotonic()
            # The clients must not pause for a collection in the middle of a move.
            gc.collect()
            gc.disable()
            try:
                CASES[name](run)
                samples.add(f"duration/{name}", [time.monotonic() - began])
                print(f"{time.monotonic() - began:.0f} s", file=sys.stderr)
            except (BenchmarkFailed, ConnectionError, pytest.skip.Exception) as failure:
                failures.append(f"{name} FAILED: {failure}")
                print(failures[-1], file=sys.stderr)
    return failures


def _durations(samples: Samples) -> str:
    names = samples.under("duration/")
    rows = ([name, f"{samples[f'duration/{name}'][-1]:.0f}"] for name in names)
    return table("How long each case took", ["Case", "Seconds"], rows)


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fanout", description=__doc__)
    add = parser.add_argument
    add("--cases", nargs="+", choices=CASES, default=list(CASES), help="default: all")
    add("--servers", nargs="+", choices=SERVERS, default=list(SERVERS), help="default: all")
    add("--databases", nargs="+", choices=DATABASES, default=list(DATABASES), help="default: both")
    add("--against", metavar="COMMIT", help="also measure that commit, in the cases that can")
    add("--sizes", nargs="+", type=count, default=side_by_side.SIZES, help="for side-by-side")
    add("--watchers", type=count, help="the size of the big room in the other cases")
    add("--moves", type=count, help="timed moves in each round (default: by case and size)")
    add("--rounds", type=count, default=2, help="turns that each server or setting gets")
    add("--out", type=Path, default=Path("build/bench"), help="default: %(default)s")
    add("--add", action="store_true", help="pool with the samples already in the output folder")
    return parser.parse_args()


if __name__ == "__main__":
    main()
