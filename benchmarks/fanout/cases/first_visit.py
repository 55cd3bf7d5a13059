"""A first visit to a room: how long it takes on a slow network, and what it costs the server."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass

from playwright.sync_api import Browser, expect

from benchmarks.fanout.clients import browser, visitors
from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed, ClientLoop
from benchmarks.fanout.machine import family_cpu_seconds, wait_until_idle
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, table

SLOW_NETWORK = browser.Network(latency_ms=300, kilobits_a_second=720)
TURNS = 30
VISITS_PER_TURN = 10
COLUMNS = {
    "seconds": "Until it follows the game, s",
    "ready": "Until its controls work, s",
    "requests": "Requests",
    "kilobytes": "KB",
    "server time": "Server time, ms",
}


@dataclass(frozen=True)
class _Site:
    server: Product
    loop: ClientLoop
    room: Room

    @property
    def url(self) -> str:
        return f"{self.server.url}/r/{self.room.code}/"


def measure(run: Run) -> None:
    with ExitStack() as stack:
        sites = []
        for product in run.products():
            server, loop = stack.enter_context(serving(product))
            sites.append(_Site(server, loop, warm_room(loop, server, 1)))
        with browser.chromium() as chromium:
            paths = [_warm_up(chromium, site) for site in sites]
            for _ in range(run.rounds):
                for site in sites:
                    _visit_slowly(run.samples, chromium, site)
        for site in sites:
            wait_until_idle(site.server)
        # The machine's speed changes within seconds, so the servers take many short turns.
        for _ in range(TURNS):
            for site, its_paths in zip(sites, paths, strict=True):
                milliseconds = _server_milliseconds(site, its_paths)
                run.samples.add(f"first visit/server time/{site.server.name}", [milliseconds])
        for site in sites:
            site.room.check_boards()


def _warm_up(chromium: Browser, site: _Site) -> list[str]:
    """Pays for whatever the server loads only once, and returns the paths that a visit asks for."""
    visit = browser.visit(chromium, site.url, browser.ROOM_IS_LIVE)
    visit.page.close()
    return visit.paths


def _visit_slowly(samples: Samples, chromium: Browser, site: _Site) -> None:
    wait_until_idle(site.server)
    visit = browser.visit(chromium, site.url, browser.ROOM_IS_LIVE, SLOW_NETWORK)
    site.room.play(1)
    expect(visit.page.locator("#moves")).to_have_text(str(site.room.played.moves))
    follows = visit.page.evaluate("followsAt") / 1000
    visit.page.close()
    samples.add(f"first visit/seconds/{site.server.name}", [follows])
    samples.add(f"first visit/ready/{site.server.name}", [visit.seconds])
    samples.add(f"first visit/requests/{site.server.name}", [len(visit.paths)])
    samples.add(f"first visit/kilobytes/{site.server.name}", [visit.kilobytes])


def _server_milliseconds(site: _Site, paths: list[str]) -> float:
    before = family_cpu_seconds(site.server)
    for _ in range(VISITS_PER_TURN):
        outcomes = visitors.arrive(site.server.port, paths, 1, site.room.played.seq)
        if refusals := visitors.refusals(outcomes):
            raise BenchmarkFailed(f"{site.server.name} refused a visitor: {refusals[0]}")
    # The last visitor's leaving is part of the cost.
    site.loop.idle(0.05)
    return 1000 * (family_cpu_seconds(site.server) - before) / VISITS_PER_TURN


def report(samples: Samples) -> str:
    title = "A first visit at 300 ms and 720 kbit/s"
    return table(title, ["", *COLUMNS.values()], _rows(samples))


def _rows(samples: Samples) -> Iterator[list[str]]:
    for name in samples.under("first visit/server time/"):
        yield [name, *(figure(samples.median(f"first visit/{key}/{name}")) for key in COLUMNS)]
