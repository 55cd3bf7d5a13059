"""Measures how soon a move reaches the last watcher, and what watchers cost. Linux only."""

import argparse
import gc
import sys
import tempfile
import time
from pathlib import Path

import pytest

from benchmarks.fanout import machine, plot, targets
from benchmarks.fanout.cases import (
    chatter,
    importing,
    long_game,
    many_rooms,
    memory,
    neighbours,
    rejoining,
    side_by_side,
    verdicts,
)
from benchmarks.fanout.run import Run
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import SERVERS
from benchmarks.fanout.sockets import BenchmarkFailed

CASES = {
    "side-by-side": side_by_side,
    "verdicts": verdicts,
    "chatter": chatter,
    "neighbours": neighbours,
    "long-game": long_game,
    "many-rooms": many_rooms,
    "memory": memory,
    "rejoining": rejoining,
    "importing": importing,
}


def main() -> None:
    options = _read_options()
    options.out.mkdir(parents=True, exist_ok=True)
    samples = Samples(options.out / "samples.json", keep=options.add)
    try:
        machine.prepare(max(*options.sizes, options.watchers or verdicts.WATCHERS))
        complete = _measure(options, samples)
    except (BenchmarkFailed, ConnectionError) as failure:
        sys.exit(f"The benchmark failed: {failure}")

    tables = [targets.report(samples), *(case.report(samples) for case in CASES.values())]
    figures = f"{machine.describe()}\n\n{''.join(tables)}"
    (options.out / "figures.md").write_text(figures)
    if drawing := plot.draw(samples):
        (options.out / "fan-out.svg").write_text(drawing)
    print(f"{figures}Written to {options.out}/")
    sys.exit(0 if complete else "Some cases were not run.")


def _measure(options: argparse.Namespace, samples: Samples) -> bool:
    complete = True
    # Beside the output, because /tmp may be in memory, where saving a move costs nothing.
    with tempfile.TemporaryDirectory(dir=options.out) as scratch:
        given = (options.servers, options.sizes, options.rounds, options.moves, options.watchers)
        run = Run(samples, Path(scratch).resolve(), *given)
        for name in options.cases:
            print(f"{name}… ", end="", file=sys.stderr, flush=True)
            began = time.monotonic()
            # The clients must not pause for a collection in the middle of a move.
            gc.collect()
            gc.disable()
            try:
                CASES[name].measure(run)
                print(f"{time.monotonic() - began:.0f} s", file=sys.stderr)
            except pytest.skip.Exception as missing:
                print(missing.msg, file=sys.stderr)
                complete = False
    return complete


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fanout", description=__doc__)
    add = parser.add_argument
    add("--cases", nargs="+", choices=CASES, default=list(CASES), help="default: all")
    add("--servers", nargs="+", choices=SERVERS, default=list(SERVERS), help="default: all")
    add("--sizes", nargs="+", type=_count, default=side_by_side.SIZES, help="for side-by-side")
    add("--watchers", type=_count, help="the size of the big room in the other cases")
    add("--moves", type=_count, help="timed moves in each round (default: by case and size)")
    add("--rounds", type=_count, default=2, help="turns that each server or setting gets")
    add("--out", type=Path, default=Path("build/bench"), help="default: %(default)s")
    add("--add", action="store_true", help="pool with the samples already in the output folder")
    return parser.parse_args()


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


if __name__ == "__main__":
    main()
