"""Times the upgrade of a large database that an earlier commit made."""

import argparse
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psycopg

from benchmarks.fanout.run import count
from benchmarks.fanout.servers import OtherCommit, unpack_commit
from benchmarks.fanout.stored_games import GAME_ID, copy_game, copy_rows, tables_of
from tests.support.processes import clean_environment
from tests.support.scripts import DEAL_1_WIN, host_game
from tests.support.server import FREECELL, Server
from tests.support.services import Postgres

MOVES, CHAT_LINES, GAMES_IN_A_ROOM = 9, 3, 5
TABLES = ("games_player", "games_room", "games_game", "games_event", "games_remark")


def fill(earlier: OtherCommit, games: int) -> None:
    """Plays one short game on the earlier commit, and copies its rows into many rooms."""
    with earlier:
        socket = host_game(earlier.player(), " ".join(DEAL_1_WIN.split()[:MOVES]))
        for number in range(CHAT_LINES):
            socket.command("chat", text=f"Try the red six first, said watcher {number}.")
    rooms = range(games // GAMES_IN_A_ROOM)
    player, room = f"printf('%016x', n % {len(rooms)})", f"2 + n % {len(rooms)}"
    with tables_of(earlier) as tables:
        copy_rows(tables, "games_player", "true", rooms, id=player)
        code = "printf('%010d', n)"
        copy_rows(tables, "games_room", "true", rooms, id=room, code=code, host_id=player)
        copy_game(tables, socket.state["game"], games, host_id=player, room_id=room)
        chat = {"id": "NULL", "game_id": GAME_ID, "room_id": room, "person": player}
        copy_rows(tables, "games_remark", "true", range(games), **chat)


def copy_to_postgres(file: Path, url: str) -> None:
    with closing(sqlite3.connect(file)) as source, psycopg.connect(url) as target:
        # Checking each foreign key would take longer than all the rest.
        target.execute("SET session_replication_role = replica")
        for table in TABLES:
            rows = source.execute(f"SELECT * FROM {table}")
            names = ", ".join(f'"{column[0]}"' for column in rows.description)
            with target.cursor().copy(f"COPY {table} ({names}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        target.execute("ANALYZE")


def migrate(program: tuple[str, ...], env: dict[str, str]) -> float:
    """Returns the seconds that it took."""
    began = time.monotonic()
    command = [*program, "migrate", "--verbosity=0"]
    subprocess.run(command, env=clean_environment() | env, check=True)
    return time.monotonic() - began


def upgrade(name: str, server: Server) -> None:
    seconds = migrate(FREECELL, server.env)
    with server:
        events = server.client().get(f"/api/games/{'a' * 16}/events")["events"]
    if len(events) != 1 + MOVES:
        sys.exit(f"After the upgrade, a game on {name} has {len(events)} events.")
    print(f"{name}: {seconds:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=count, default=100_000, help="default: %(default)s")
    parser.add_argument("commit", help="the version to upgrade from")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        on_sqlite, on_postgres = (Path(tempfile.mkdtemp(dir=scratch)) for _ in range(2))
        earlier = OtherCommit(on_sqlite, unpack_commit(options.commit, Path(scratch)), {})
        fill(earlier, options.games)
        env = {"DATABASE_URL": postgres.create_database()}
        migrate(earlier.program, earlier.env | env | {"FREECELL_DATA_DIR": str(on_postgres)})
        copy_to_postgres(earlier.data_dir / "freecell.sqlite3", env["DATABASE_URL"])
        upgrade("SQLite", Server(on_sqlite))
        upgrade("PostgreSQL", Server(on_postgres, env=env))


if __name__ == "__main__":
    main()
