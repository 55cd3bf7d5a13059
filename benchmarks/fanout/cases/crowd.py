"""Everyone opens a room's link at once, while its host plays on."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks.fanout.clients import browser, visitors
from benchmarks.fanout.run import Run, quiet_moves, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import figure, slowest_moves, table


def measure(run: Run, size: int) -> None:
    for database, settings in run.each_database():
        name = f"{size:,} first visits, {database}"
        with serving(run.product(settings), may_log_errors=True) as (server, loop):
            room = warm_room(loop, server, 5)
            paths = browser.paths_requested(f"{server.url}/r/{room.code}/", browser.ROOM_IS_LIVE)
            quiet = quiet_moves(room)
            crowd = partial(visitors.arrive, server.port, paths, size, room.played.seq)
            with visitors.in_another_process(crowd) as arrived:
                room.play_until(arrived.done)
            room.check_boards()
        run.add_slowest(f"crowd/{name}", quiet, room)

        refusals = visitors.refusals(arrived.result())
        for reason, count in Counter(refusals).most_common(3):
            print(f"[{count} × {reason[:80]}] ", end="", file=sys.stderr)
        seconds = [outcome for outcome in arrived.result() if isinstance(outcome, float)]
        run.samples.add(f"visitors/refused/{name}", [len(refusals)])
        run.samples.add(f"visitors/last in/{name}", [max(seconds, default=0)])


def report(samples: Samples) -> str:
    head = ["", "Visitors refused", "Until the last is in, s"]
    return slowest_moves(samples, "crowd", "Moves while a crowd arrives") + table(
        "The crowd", head, _rows(samples)
    )


def _rows(samples: Samples) -> Iterator[list[str]]:
    for name in samples.under("visitors/refused/"):
        refused = sum(samples[f"visitors/refused/{name}"])
        yield [name, f"{refused:.0f}", figure(samples.median(f"visitors/last in/{name}"))]
