"""One player exports a few games just after another has asked for the 2,000 of one whole part."""

import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.stored_games import copy_game, import_game, tables_of
from benchmarks.fanout.tables import figure, table
from tests.support.client import Client

BIG, SMALL = 2000, 3
EVENTS = 30
TIMEOUT = 120
ALONE, BEHIND, BIG_ONE = "3 games, alone", "3 games, behind the 2,000", "2,000 games"


def measure(run: Run) -> None:
    with serving(run.product()) as (server, _), ThreadPoolExecutor(1) as background:
        collector, newcomer = server.player(), server.player()
        game = import_game(collector, EVENTS)
        for _number in range(SMALL):
            import_game(newcomer, EVENTS)
        with tables_of(server) as tables:
            copy_game(tables, game, BIG - 1)

        _export(newcomer, SMALL)
        run.samples.add(f"export/{ALONE}", [_export(newcomer, SMALL)])
        big = background.submit(_export, collector, BIG)
        time.sleep(0.3)
        run.samples.add(f"export/{BEHIND}", [_export(newcomer, SMALL)])
        run.samples.add(f"export/{BIG_ONE}", [big.result()])


def _export(player: Client, games: int) -> float:
    """Seconds until the file has come. A player who is told to try again does so."""
    began = time.monotonic()
    while (answer := player.http.get("/api/games/export", timeout=TIMEOUT)).status_code == 429:
        if time.monotonic() - began > TIMEOUT:
            break
        time.sleep(0.5)
    seconds = time.monotonic() - began
    if answer.content.count(b'"events":') != games:
        raise BenchmarkFailed(f"An export of {games:,} games went wrong: {answer.text[:200]}")
    return seconds


def report(samples: Samples) -> str:
    rows = ([name, figure(samples.median(f"export/{name}"))] for name in samples.under("export/"))
    return table(f"Exporting games of {EVENTS} events", ["", "Seconds"], rows)
