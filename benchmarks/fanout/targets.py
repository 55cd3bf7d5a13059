"""What the project promises of one process, against what was measured."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from benchmarks.fanout.cases import (
    chatter,
    exporting,
    idle_rooms,
    long_game,
    memory,
    pruning,
    race,
    turns,
    voting,
)
from benchmarks.fanout.run import DATABASES
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Bun, Product
from benchmarks.fanout.tables import table

Targets: TypeAlias = dict[tuple[str, str, float], Callable[[], float]]
"""For each figure's name, sign and bound, how to work it out."""


def report(samples: Samples) -> str:
    return table("Targets", ["Figure", "Target", "Measured", ""], _rows(samples))


def _rows(samples: Samples) -> Iterator[list[str]]:
    targets = _one_room(samples) | _under_load(samples) | _phone_and_turns(samples)
    for (name, sign, target), measured in targets.items():
        # A target whose cases were not run has no row.
        with suppress(KeyError):
            value = measured()
            met = value <= target if sign == "≤" else value >= target
            yield [
                name,
                f"{sign} {target}",
                f"{value:,.2f}".removesuffix(".00"),
                "met" if met else "**missed**",
            ]


def _phone_and_turns(samples: Samples) -> Targets:
    def ours(case: str) -> float:
        return samples.median(f"{case}/{Product.name}")

    def against(case: str, suffix: str = "") -> float:
        """Ours ÷ that of the commit given with `--against`."""
        prefix = f"{case}/Commit "
        names = [name for name in samples.under(prefix) if name.endswith(suffix)]
        theirs = samples.median(prefix + next(iter(names), ""))
        return samples.median(f"{case}/{Product.name}{suffix}") / theirs

    targets: Targets = {
        ("Median at 5,000 ÷ Bun's, in turns", "≤", 1.1): lambda: (
            ours(f"turns/{turns.BIG}") / samples.median(f"turns/{turns.BIG}/{Bun.name}")
        ),
        ("Another server's moves that a server hears of, %", "≤", 0): partial(
            ours, "bystander/heard"
        ),
        ("A slow phone watches a full race: main thread busy, %", "≤", 50): partial(
            ours, "phone/busy"
        ),
        ("The same: KB a second", "≤", 10): partial(ours, "phone/kilobytes"),
        ("That phone's longest task in play, ms, if over 50", "≤", 50): lambda: max(
            [0, *samples["long tasks/freecell"], *samples["long tasks/spider4"]]
        ),
        ("A first visit ÷ the other commit's", "≤", 0.75): partial(against, "first visit/seconds"),
        ("Median at 10 ÷ the other commit's", "≤", 1.1): partial(against, f"turns/{turns.SMALL}"),
    }
    for database in DATABASES.values():
        name = f"Saved moves a second ÷ the other commit's, {database}"
        targets[name, "≥", 0.9] = partial(against, "many rooms/moves", f", {database}")
    return targets


def _under_load(samples: Samples) -> Targets:
    def ratio(this: str, that: str) -> float:
        return samples.median(this) / samples.median(that)

    def slowest(name: str) -> float:
        return max(samples[f"loaded/{name}"]) / samples.median(f"quiet/{name}")

    def refused_visitors(name: str) -> float:
        return sum(samples[f"visitors/refused/{name}"])

    targets: Targets = {
        ("Requests in a first visit", "≤", 12): lambda: max(
            samples[f"first visit/requests/{Product.name}"]
        )
    }
    for database in DATABASES.values():
        crowd, big_crowd = (f"{size} first visits, {database}" for size in ("300", "1,000"))
        targets |= {
            (f"Slowest move ÷ a quiet one: {crowd}", "≤", 50): partial(slowest, f"crowd/{crowd}"),
            (f"Visitors refused: {crowd}", "≤", 0): partial(refused_visitors, crowd),
            (f"Visitors refused: {big_crowd}", "≤", 0): partial(refused_visitors, big_crowd),
        }
    few, many = f"idle rooms/{idle_rooms.FEW}", f"idle rooms/{idle_rooms.MANY}"
    return targets | {
        ("2,000 idle rooms, % of a core", "≤", 10): lambda: samples.median(many),
        # Growth in line gives 1, and growth with the square gives 4.
        ("Growing in line: an idle room's cost among 2,000 ÷ among 500", "≤", 1.25): lambda: (
            ratio(many, few) * idle_rooms.FEW / idle_rooms.MANY
        ),
        ("Slowest move ÷ a quiet one: `prune` of games", "≤", 50): partial(
            slowest, f"pruning/{pruning.OLD_GAMES}"
        ),
        ("Slowest move ÷ a quiet one: `prune --players`", "≤", 50): partial(
            slowest, f"pruning/{pruning.PLAYERS}"
        ),
        ("Slowest move ÷ a quiet one: a vote of 1,000 watchers", "≤", 50): lambda: max(
            slowest(f"voting/{name}") for name in (voting.GUESTS, voting.PLAYERS)
        ),
        ("No rescans: pruning a player beside 300,000 chat lines ÷ none", "≤", 2): partial(
            ratio, f"pruned/{pruning.NO_CHAT}", f"pruned/{pruning.PLAYERS}"
        ),
        ("Slowest hint or verdict beside 30 reviews ÷ the same one, quiet", "≤", 20): lambda: max(
            samples["reviews/ratio"]
        ),
        ("Slowest move ÷ a quiet one: ten people load a long replay", "≤", 50): partial(
            slowest, "replays/10 people load a replay"
        ),
        # An export that waits for the big one gives nearly 1.
        ("No waiting: a small export's time ÷ that of the big one before it", "≤", 0.25): partial(
            ratio, f"export/{exporting.BEHIND}", f"export/{exporting.BIG_ONE}"
        ),
    }


def _one_room(samples: Samples) -> Targets:
    def median(key: str, size: int) -> float:
        return samples.median(f"last watcher/{key}/{size}")

    def ratio(case: str, this: str, that: str) -> float:
        return samples.median(f"{case}/{this}") / samples.median(f"{case}/{that}")

    return {
        ("Median at 10 ÷ Socket.IO's", "≤", 2): lambda: (
            median("product", 10) / median("socket.io", 10)
        ),
        ("Median at 5,000 ÷ Socket.IO's", "≤", 0.5): lambda: (
            median("product", 5000) / median("socket.io", 5000)
        ),
        ("Median at 5,000 ÷ Bun's", "≤", 0.9): lambda: (
            median("product", 5000) / median("bun", 5000)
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
        ("Median `ack` among 32 racers and 500 watchers ÷ a quiet room's", "≤", 5): lambda: ratio(
            "race", race.RACING, race.QUIET
        ),
    }
