"""What live verdicts cost a big room. Every other case has them on, as a new room does."""

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import spreads

WATCHERS = 5000


def measure(run: Run) -> None:
    watchers = run.watchers or WATCHERS
    with serving(run.product()) as (server, loop):
        room = warm_room(loop, server, watchers)
        host = server.client(room.token)
        verdicts = {"on": 0, "off": 0}
        for setting in ("on", "off") * 2 * run.rounds:
            host.call("PATCH", f"/api/rooms/{room.code}", {"verdicts": setting == "on"})
            room.play(1)
            before = room.received[b"verdict"]
            times = room.play(run.moves or 6)
            verdicts[setting] += room.received[b"verdict"] - before
            run.samples.add(f"verdicts/{watchers:,} watchers, verdicts {setting}", times)
        room.check_boards()
    if verdicts["off"] or not verdicts["on"]:
        raise BenchmarkFailed(f"The watchers' verdicts did not follow the setting: {verdicts}")


def report(samples: Samples) -> str:
    return spreads(samples, "verdicts", "Verdicts")
