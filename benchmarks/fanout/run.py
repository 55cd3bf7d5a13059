"""What a case is given: the options, somewhere to record, and servers that clean up."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypeVar

from benchmarks.fanout.clients.room import SMALL_ROOM_MOVES_PER_SECOND, Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed, ClientLoop
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import OtherCommit, Peer, Product
from tests.support.services import Postgres, Redis

AnyServer = TypeVar("AnyServer", bound=Product | Peer)
Settings: TypeAlias = Callable[[], dict[str, str]]
"""Gives a server's environment variables, with a new database each time."""

DATABASES = {"sqlite": "SQLite", "postgres": "PostgreSQL and Redis"}
QUIET_MOVES = 40
# Enough for our solver to start, and for joining to die down.
WARM_UP_MOVES = 8


@dataclass(frozen=True)
class Run:
    """One run of the benchmark: its options, its samples and its scratch folder."""

    samples: Samples
    scratch: Path
    against: Path | None
    servers: list[str]
    databases: list[str]
    sizes: list[int]
    rounds: int
    moves: int | None
    watchers: int | None

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def product(self, settings: Settings = dict) -> Product:
        return Product(self.folder(), env=settings())

    def products(self, settings: Settings = dict) -> Iterator[Product]:
        """This checkout, and then the commit that it is measured against, if any."""
        yield self.product(settings)
        if self.against:
            yield OtherCommit(self.folder(), self.against, settings())

    def each_database(self) -> Iterator[tuple[str, Settings]]:
        if "sqlite" in self.databases:
            yield DATABASES["sqlite"], dict
        if "postgres" in self.databases:
            with Postgres() as postgres, Redis(self.folder()) as redis:
                yield (
                    DATABASES["postgres"],
                    lambda: {"DATABASE_URL": postgres.create_database(), "REDIS_URL": redis.url},
                )

    def add_slowest(self, name: str, quiet: list[float], room: Room) -> None:
        """Records the moves of `room.play_until`, and the quiet ones to compare them with."""
        self.samples.add(f"quiet/{name}", quiet)
        self.samples.add(f"loaded/{name}", room.milliseconds)
        self.samples.add(f"refused/{name}", [room.refused or 0])


def count(text: str) -> int:
    """Reads an option's value."""
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


@contextmanager
def serving(
    server: AnyServer, *, may_log_errors: bool = False
) -> Iterator[tuple[AnyServer, ClientLoop]]:
    """`may_log_errors` is for a case that counts refusals in place of failing on them."""
    with server, closing(ClientLoop()) as loop:
        yield server, loop
        if "Traceback" in server.logs and not may_log_errors:
            raise BenchmarkFailed(f"{server.name} logged an error:\n{server.logs}")


def warm_room(
    loop: ClientLoop,
    server: Product | Peer,
    watchers: int,
    *,
    named: bool = False,
) -> Room:
    room = Room(loop, server)
    room.fill(watchers, named=named)
    room.play(WARM_UP_MOVES, per_second=8)
    return room


def quiet_moves(room: Room) -> list[float]:
    return room.play(QUIET_MOVES, SMALL_ROOM_MOVES_PER_SECOND)
