"""A first visit to a room: how long it takes on a slow network, and what it costs the server."""

import time
from collections.abc import Iterator

from playwright.sync_api import expect

from benchmarks.fanout.clients import browser, visitors
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.machine import family_cpu_seconds, wait_until_idle
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import figure, table

SLOW_NETWORK = browser.Network(latency_ms=300, kilobits_a_second=720)
VISITS = 30
COLUMNS = {
    "seconds": "Until it follows the game, s",
    "requests": "Requests",
    "kilobytes": "KB",
    "server time": "Server time, ms",
}


def measure(run: Run) -> None:
    for product in run.products():
        with serving(product) as (server, loop):
            room = warm_room(loop, server, 1)
            url = f"{server.url}/r/{room.code}/"
            with browser.chromium() as chromium:
                # This visit also pays for whatever the server loads only once.
                first = browser.visit(chromium, url, browser.ROOM_IS_LIVE)
                first.page.close()
                for _ in range(run.rounds):
                    wait_until_idle(server)
                    visit = browser.visit(chromium, url, browser.ROOM_IS_LIVE, SLOW_NETWORK)
                    room.play(1)
                    expect(visit.page.locator("#moves")).to_have_text(str(room.played.moves))
                    visit.page.close()
                    run.samples.add(f"first visit/seconds/{server.name}", [visit.seconds])
                    run.samples.add(f"first visit/requests/{server.name}", [len(visit.paths)])
                    run.samples.add(f"first visit/kilobytes/{server.name}", [visit.kilobytes])

            wait_until_idle(server)
            before = family_cpu_seconds(server)
            for _ in range(VISITS):
                outcomes = visitors.arrive(server.port, first.paths, 1, room.played.seq)
                if refusals := visitors.refusals(outcomes):
                    raise BenchmarkFailed(f"{server.name} refused a visitor: {refusals[0]}")
            # The last visitor's leaving is part of the cost.
            time.sleep(0.1)
            used = family_cpu_seconds(server) - before
            run.samples.add(f"first visit/server time/{server.name}", [1000 * used / VISITS])
            room.check_boards()


def report(samples: Samples) -> str:
    title = "A first visit at 300 ms and 720 kbit/s"
    return table(title, ["", *COLUMNS.values()], _rows(samples))


def _rows(samples: Samples) -> Iterator[list[str]]:
    for name in samples.under("first visit/server time/"):
        yield [name, *(figure(samples.median(f"first visit/{key}/{name}")) for key in COLUMNS)]
