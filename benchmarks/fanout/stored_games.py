"""Fills a server's SQLite file quickly: one game is imported, and SQL copies its rows."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import islice

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.script import DEAL, arrivals
from benchmarks.fanout.servers import Product
from games import rules
from games.notation import GameLog, LoggedEvent, write_record
from tests.support.client import Client

# The id of copy number `n`, in SQL. An id has no 0 or 1.
GAME_ID = "replace(replace(printf('%016d', n), '0', 'a'), '1', 'b')"


def import_game(player: Client, events: int) -> str:
    """Returns the id of a new game of this player's, with the script's first events."""
    deal = rules.tree.begin(rules.deal(DEAL))
    logged = [LoggedEvent(a, datetime.now(UTC)) for a in (deal, *islice(arrivals(), events - 1))]
    record = "".join(write_record([GameLog(DEAL, logged)]))
    answer = player.http.post("/api/games/import", content=record)
    if not answer.is_success or "id" not in answer.json()["games"][0]:
        raise BenchmarkFailed(f"The import went wrong: {answer.text[:200]}")
    return str(answer.json()["games"][0]["id"])


@contextmanager
def tables_of(server: Product) -> Iterator[sqlite3.Connection]:
    """One transaction. It ends with a checkpoint, so that no timed move has to make it."""
    with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3", timeout=30)) as tables:
        tables.execute("PRAGMA cache_size = -500000")
        with tables:
            yield tables
        tables.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def copy_rows(
    tables: sqlite3.Connection, table: str, where: str, numbers: range, **changes: str
) -> None:
    """Copies the rows once for each number. `changes` are SQL, in which `n` is that number."""
    columns = [name for _, name, *_ in tables.execute(f"PRAGMA table_info({table})")]
    names = ", ".join(f'"{name}"' for name in columns)
    values = ", ".join(changes.get(name, f'"{name}"') for name in columns)
    tables.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {table} WHERE {where}")
    tables.execute(
        f"INSERT INTO {table} ({names}) WITH RECURSIVE numbers(n) AS "
        f"(SELECT {numbers[0]} UNION ALL SELECT n + 1 FROM numbers WHERE n < {numbers[-1]}) "
        f"SELECT {values} FROM numbers CROSS JOIN originals"
    )
    tables.execute("DROP TABLE originals")


def copy_game(tables: sqlite3.Connection, game: str, copies: int, **changes: str) -> None:
    copy_rows(tables, "games_game", f"id = '{game}'", range(copies), id=GAME_ID, **changes)
    of_the_game = f"game_id = '{game}'"
    copy_rows(
        tables,
        "games_event",
        of_the_game,
        range(copies),
        id="NULL",
        game_id=GAME_ID,
        command="NULL",
    )
