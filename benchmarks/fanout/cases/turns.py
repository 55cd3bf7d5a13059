"""Our server, another commit and Bun, all running at once and taking turns move by move.

The machine's speed changes within seconds, so this gives closer ratios than `side_by_side`.
"""

from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.fanout.cases.side_by_side import SMALL_ROOM_WARM_UP_MOVES
from benchmarks.fanout.clients.room import MOVES_PER_SECOND, SMALL_ROOM_MOVES_PER_SECOND
from benchmarks.fanout.machine import wait_until_idle
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Bun, Peer, Product, SavingBun
from benchmarks.fanout.tables import SPREAD, spread, table

SMALL, BIG = 10, 5000
MOVES = 40


def measure(run: Run) -> None:
    _measure(run, SMALL, SavingBun(run.folder()), SMALL_ROOM_MOVES_PER_SECOND)
    _measure(run, run.watchers or BIG, Bun(run.folder()), MOVES_PER_SECOND)


def _measure(run: Run, size: int, peer: Peer, per_second: int) -> None:
    servers: list[Product | Peer] = [*run.products(), peer]
    with ExitStack() as stack:
        sites = []
        for server in servers:
            _, loop = stack.enter_context(serving(server))
            room = warm_room(loop, server, size)
            if size == SMALL:
                room.play(SMALL_ROOM_WARM_UP_MOVES, per_second=200)
            wait_until_idle(server)
            sites.append((server, loop, room))
        for _, loop, _ in sites:
            # Each server's clients went unread while the later ones were started.
            loop.idle(1)
        for _ in range((run.moves or MOVES) * per_second // MOVES_PER_SECOND):
            for server, loop, room in sites:
                run.samples.add(f"turns/{size}/{server.name}", room.play(1))
                # The move's verdict must not fall into the next server's turn.
                loop.idle(1 / per_second)
        for _, _, room in sites:
            room.check_boards()


def report(samples: Samples) -> str:
    title = "To the last watcher, with the servers taking turns move by move"
    return table(title, ["Watchers", "Server", *SPREAD], _rows(samples))


def _rows(samples: Samples) -> Iterator[list[str]]:
    for name in samples.under("turns/"):
        size, server = name.split("/")
        yield [f"{int(size):,}", server, *spread(samples, f"turns/{name}")]
