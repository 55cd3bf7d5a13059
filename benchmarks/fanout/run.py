"""What a case is given: the options, somewhere to record, and servers that clean up."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from benchmarks.fanout.room import Room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Floor, Product, SocketIo, Textbook
from benchmarks.fanout.sockets import BenchmarkFailed, ClientLoop

AnyServer = TypeVar("AnyServer", bound=Product | Floor | SocketIo | Textbook)

# Enough for V8 to compile its hot path, for our solver to start, and for joining to die down.
WARM_UP_MOVES = 8


@dataclass(frozen=True)
class Run:
    samples: Samples
    scratch: Path
    servers: list[str]
    sizes: list[int]
    rounds: int
    moves: int | None
    watchers: int | None

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))


@contextmanager
def serving(server: AnyServer) -> Iterator[tuple[AnyServer, ClientLoop]]:
    with server, closing(ClientLoop()) as loop:
        yield server, loop
        if "Traceback" in server.logs:
            raise BenchmarkFailed(f"{server.name} logged an error:\n{server.logs}")


def warm_room(
    loop: ClientLoop,
    server: Product | Floor | SocketIo | Textbook,
    watchers: int,
    *,
    named: bool = False,
) -> Room:
    room = Room(loop, server)
    room.fill(watchers, named=named)
    room.play(WARM_UP_MOVES, per_second=8)
    return room
