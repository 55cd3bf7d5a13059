"""`freecell prune` deletes old games and players, on the server's core, while a room plays on."""

import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from threading import Timer

from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.machine import on_the_servers_core
from benchmarks.fanout.run import Run, quiet_moves, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.stored_games import GAME_ID, copy_game, copy_rows, import_game, tables_of
from benchmarks.fanout.tables import figure, slowest_moves, table
from tests.support.processes import clean_environment

GAMES = 100_000
EVENTS = CHAT_LINES = 3
HOSTS = 10_000
IDLE_PLAYERS = 20_000
# Deleting everything would take minutes, so each command is stopped after this long.
SECONDS = 7
NO_CHAT, PLAYERS, OLD_GAMES = "--players, with no chat", "--players", "--unfinished --won"

_LONG_AGO = "datetime('now', '-1 year')"
_HOST_ID = f"printf('%016x', n % {HOSTS})"


def measure(run: Run) -> None:
    with serving(run.product(), may_log_errors=True) as (server, loop):
        room = warm_room(loop, server, 5)
        host = server.client(room.token)
        game = import_game(host, EVENTS)
        with host.join(room.code) as socket:
            for number in range(CHAT_LINES):
                socket.command("chat", text=f"Try the red six first, said watcher {number}.")
        quiet = quiet_moves(room)

        _add_players(server, game, range(HOSTS, HOSTS + IDLE_PLAYERS))
        _prune(run, server, room, NO_CHAT, "games_player")
        _add_players(server, game, range(HOSTS + IDLE_PLAYERS, HOSTS + 2 * IDLE_PLAYERS))
        _add_games(server, game)
        for name, rows in ((PLAYERS, "games_player"), (OLD_GAMES, "games_game")):
            _prune(run, server, room, name, rows)
            run.add_slowest(f"pruning/{name}", quiet, room)
        room.check_boards()


def _add_players(server: Product, game: str, numbers: range) -> None:
    host = f"id = (SELECT host_id FROM games_game WHERE id = '{game}')"
    with tables_of(server) as tables:
        copy_rows(
            tables, "games_player", host, numbers, id="printf('%016x', n)", created_at=_LONG_AGO
        )


def _add_games(server: Product, game: str) -> None:
    """One game in ten has recent chat, which keeps its writer from being pruned."""
    _add_players(server, game, range(HOSTS))
    with tables_of(server) as tables:
        copy_game(tables, game, GAMES, host_id=_HOST_ID, created_at=_LONG_AGO, active_at=_LONG_AGO)
        chat = {"id": "NULL", "game_id": GAME_ID, "room_id": "NULL", "seq": "1", "person": _HOST_ID}
        at = f"CASE n % 10 WHEN 0 THEN at ELSE {_LONG_AGO} END"
        copy_rows(tables, "games_remark", "true", range(GAMES), at=at, command="NULL", **chat)
    if _count(server, "games_remark") < GAMES * CHAT_LINES:
        raise BenchmarkFailed("The chat was not stored.")


def _prune(run: Run, server: Product, room: Room, name: str, rows: str) -> None:
    command = [*server.program, "prune", "--days", "30", *name.partition(",")[0].split()]
    before, began = _count(server, rows), time.monotonic()
    with on_the_servers_core():
        prune = subprocess.Popen(
            command, env=clean_environment() | server.env, stdout=subprocess.DEVNULL
        )
    # A move that the command keeps waiting is let through when it is stopped.
    limit = Timer(SECONDS, prune.kill)
    limit.start()
    try:
        room.play_until(lambda: prune.poll() is not None)
    finally:
        limit.cancel()
        prune.kill()
    seconds = min(SECONDS, time.monotonic() - began)
    if prune.wait() not in (0, -signal.SIGKILL):
        raise BenchmarkFailed(f"prune {name} ended with status {prune.returncode}.")
    if not (deleted := before - _count(server, rows)):
        raise BenchmarkFailed(f"prune {name} deleted nothing in {seconds:.0f} s.")
    run.samples.add(f"pruned/{name}", [deleted / seconds])


def _count(server: Product, rows: str) -> int:
    with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3")) as tables:
        return int(tables.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def report(samples: Samples) -> str:
    rows = ([name, figure(samples.median(f"pruned/{name}"))] for name in samples.under("pruned/"))
    moves = slowest_moves(samples, "pruning", f"Moves during `prune` on {GAMES:,} games")
    return moves + table("The pace of `prune`", ["", "Deleted a second"], rows)
