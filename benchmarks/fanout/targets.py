"""What the project promises of one process, against what was measured."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from benchmarks.fanout.cases import chatter, long_game, memory
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import table


def report(samples: Samples) -> str:
    return table("Targets", ["Figure", "Target", "Measured", ""], _rows(samples))


def _rows(samples: Samples) -> Iterator[list[str]]:
    def median(key: str, size: int) -> float:
        return samples.median(f"last watcher/{key}/{size}")

    def ratio(case: str, this: str, that: str) -> float:
        return samples.median(f"{case}/{this}") / samples.median(f"{case}/{that}")

    targets: dict[tuple[str, str, float], Callable[[], float]] = {
        ("Median at 5,000 ÷ Socket.IO's", "≤", 0.8): lambda: (
            median("product", 5000) / median("socket.io", 5000)
        ),
        ("Median at 5,000 ÷ the floor's", "≤", 1.4): lambda: (
            median("product", 5000) / median("floor", 5000)
        ),
        ("99th percentile at 5,000 ÷ the median", "≤", 2): lambda: (
            samples.percentile("last watcher/product/5000", 99) / median("product", 5000)
        ),
        ("Textbook design's median at 1,000 ÷ ours", "≥", 20): lambda: (
            median("textbook", 1000) / median("product", 1000)
        ),
        ("Median at 10,000 ÷ median at 1,000", "≤", 11): lambda: (
            median("product", 10_000) / median("product", 1000)
        ),
        ("Memory for each watcher, KB", "≤", 35): lambda: memory.kilobytes_each(samples),
        # Resident memory moves in pages and arenas, so "none" is 1% of what a watcher may cost.
        ("Memory kept for each visit over 10 rounds, KB", "≤", 0.35): lambda: memory.kilobytes_kept(
            samples
        ),
        ("A move at event 5,000 ÷ one at event 50", "≤", 1.2): lambda: ratio(
            "long game", long_game.LATE, long_game.EARLY
        ),
        ("Queries for each 100 watchers who rejoin", "≤", 1): lambda: (
            100 * ratio("rejoining", "queries", "watchers")
        ),
        ("Median in a chatty room ÷ a quiet one", "≤", 1.2): lambda: ratio(
            "chatter", chatter.CHATTY, chatter.QUIET
        ),
    }
    for (name, sign, target), measured in targets.items():
        # A target whose cases were not run has no row.
        with suppress(KeyError):
            value = measured()
            met = value <= target if sign == "≤" else value >= target
            yield [name, f"{sign} {target}", f"{value:.2f}", "met" if met else "**missed**"]
