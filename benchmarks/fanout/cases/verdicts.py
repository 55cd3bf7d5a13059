"""What live verdicts cost a big room. Every other case has them on, as a new room does."""

from functools import partial

from benchmarks.fanout.clients.room import Room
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
        for setting in ("off", "on") * 2 * run.rounds:
            told = room.received[b"room"] + watchers + 1
            host.call("PATCH", f"/api/rooms/{room.code}", {"verdicts": setting == "on"})
            # A State overtakes a verdict that is on its way, but the new setting does not.
            loop.run(partial(_has_been_told, room, told))
            room.play(1)
            before = room.received[b"verdict"]
            times = room.play(run.moves or 6)
            verdicts[setting] += room.received[b"verdict"] - before
            run.samples.add(f"verdicts/{watchers:,} watchers, verdicts {setting}", times)
        room.check_boards()
    if verdicts["off"] or not verdicts["on"]:
        raise BenchmarkFailed(f"The watchers' verdicts did not follow the setting: {verdicts}")


def _has_been_told(room: Room, times: int) -> bool:
    return room.received[b"room"] >= times


def report(samples: Samples) -> str:
    return spreads(samples, "verdicts", "Verdicts")
