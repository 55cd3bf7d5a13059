"""Plays over two workers while workers, Redis and PostgreSQL fail, then checks the log."""

import argparse
import math
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from benchmarks.fanout.clients.sockets import ClientLoop
from benchmarks.fanout.machine import allow_open_files
from benchmarks.fanout.run import count
from benchmarks.fanout.script import DEAL
from benchmarks.fanout.tables import table
from benchmarks.soak.audit import audit, audit_contests
from benchmarks.soak.clients import Host, Script, Totals, Watcher
from benchmarks.soak.contests import Contests
from benchmarks.soak.faults import cause_faults
from tests.support.server import Server
from tests.support.services import Postgres, Redis

WATCHERS = 2
SCRIPTS = 10
CHECK_SECONDS = 0.1
# Once the faults are over, clients get this long to be answered and to catch up.
SETTLE_SECONDS = 45
# The run ends when no move has been acknowledged for this long.
STALL_SECONDS = 120


class Soak:
    """The rooms of one run, and the loop that keeps their clients going."""

    def __init__(self, server: Server, loop: ClientLoop, options: argparse.Namespace) -> None:
        self.totals = Totals(moves_left=0)
        self.rooms: dict[Host, list[Watcher]] = {}
        self._loop = loop
        scripts = [Script(options.seed * SCRIPTS + number) for number in range(SCRIPTS)]
        for number in range(options.rooms):
            player = server.player()
            code = player.create_room(deal=DEAL)["code"]
            player.close()
            room = (loop, server.port, code, scripts[number % SCRIPTS], self.totals)
            self.rooms[Host(*room, player.token)] = [Watcher(*room) for _ in range(WATCHERS)]
        self._clients = [each for host, others in self.rooms.items() for each in (host, *others)]

    def play(self, moves: int, seconds: float) -> None:
        """Returns early if the server stops acknowledging moves."""
        totals, end = self.totals, time.monotonic() + seconds
        totals.moves_left = moves
        while totals.moves_left and (left := end - time.monotonic()) > 0:
            before = totals.acknowledged
            self.run(lambda: not totals.moves_left, min(left, STALL_SECONDS))
            print(f"{totals.acknowledged:,} moves acknowledged", file=sys.stderr)
            if totals.acknowledged == before:
                break
        totals.moves_left = 0

    def settle(self) -> None:
        self.run(self._is_settled, SETTLE_SECONDS)

    def _is_settled(self) -> bool:
        return all(
            not host.waiting and all(watcher.seq >= host.acknowledged for watcher in watchers)
            for host, watchers in self.rooms.items()
        )

    def run(self, until: Callable[[], bool], seconds: float) -> None:
        end = time.monotonic() + seconds
        while not until() and (now := time.monotonic()) < end:
            for client in self._clients:
                client.check(now)
            self._loop.idle(CHECK_SECONDS)


def main() -> None:
    options = _read_options()
    # Leaving by an exception stops the servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    allow_open_files(options.rooms * (1 + WATCHERS))
    options.out.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=options.out.resolve()) as scratch,
        Postgres() as postgres,
        Redis(scratch) as redis,
        closing(ClientLoop()) as loop,
    ):
        env = {"DATABASE_URL": postgres.create_database(), "REDIS_URL": redis.url}
        with Server(scratch, env=env, args=("--workers", 2)) as server:
            soak, stop = Soak(server, loop, options), Event()
            soak.settle()
            contests = Contests(server.url, options.seed)
            with ThreadPoolExecutor(1 + len(contests.kinds)) as background:
                playing = [background.submit(contests.repeat, k, stop) for k in contests.kinds]
                failing = (server, postgres, redis, options.seed, options.fault_every, stop)
                faults, began = background.submit(cause_faults, *failing), time.monotonic()
                try:
                    soak.play(options.moves, options.seconds)
                finally:
                    stop.set()
                seconds = time.monotonic() - began
                # The rooms' sockets are still read while the last contests finish.
                soak.run(lambda: all(each.done() for each in playing), math.inf)
            soak.settle()
            (options.out / "server.log").write_text(server.logs)
        failures = audit(env["DATABASE_URL"], soak.rooms)
        failures.update(audit_contests(env["DATABASE_URL"], contests))

    failures["States shown with a wrong board"] = soak.totals.wrong_states
    failures["Acks with a wrong seq"] = soak.totals.wrong_acks
    failures["Moves never acknowledged"] = sum(h.sent - h.acknowledged for h in soak.rooms)
    report = _report(options, soak.totals, contests, seconds, faults.result(), failures)
    (options.out / "figures.md").write_text(report)
    print(f"{report}Written to {options.out}/")
    sys.exit("The soak failed." if failures.total() or not soak.totals.acknowledged else 0)


def _report(
    options: argparse.Namespace,
    totals: Totals,
    contests: Contests,
    seconds: float,
    faults: Counter[str],
    failures: Counter[str],
) -> str:
    counts = {
        "Moves acknowledged": totals.acknowledged,
        "Votes": len(contests.votes),
        "Races": len(contests.races),
        "Challenges": len(contests.challenges),
        "Seconds": round(seconds),
        **faults,
        "Reconnections": totals.reconnections,
        "Commands sent again": totals.resent,
        **{f"Answers of `{error}`": count for error, count in totals.errors.items()},
        **failures,
    }
    title = f"Soak of {options.rooms} rooms of {WATCHERS} watchers, seed {options.seed}"
    return table(title, ["", "Count"], ([name, f"{count:,}"] for name, count in counts.items()))


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    add = parser.add_argument
    add("--moves", type=count, default=1_000_000, help="default: %(default)s")
    add("--seconds", type=count, default=math.inf, help="stop after this long, if that is sooner")
    add("--rooms", type=count, default=200, help="default: %(default)s")
    add("--fault-every", type=count, default=15, help="seconds, on average. Default: %(default)s")
    add("--seed", type=int, default=0, help="of the games and the faults. Default: %(default)s")
    add("--out", type=Path, default=Path("build/soak"), help="default: %(default)s")
    return parser.parse_args()


if __name__ == "__main__":
    try:
        main()
    except pytest.skip.Exception as missing:
        sys.exit(missing.msg)
