"""What users stored with a release opens whole."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.db import connection

from tests.release import breaks
from tests.release.fixtures import unpacked
from tests.release.transcript import Replayer
from tests.support.server import freecell

# The host of the stored race that is still open has been away since the release.
NO_RACE_IS_CALLED_OFF = {"FREECELL_LIMIT_RACE_HOST_GONE_SECONDS": str(2**31 - 1)}


def rows_of(file, columns=None):
    """The rows of each of our tables, as far as these columns go, and the columns."""
    with closing(sqlite3.connect(file)) as database:
        if columns is None:
            names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'games_*'"
            tables = ["auth_user", *(name for (name,) in database.execute(names))]
            columns = {
                table: [f'"{row[1]}"' for row in database.execute(f"PRAGMA table_info({table})")]
                for table in tables
            }
        rows = {
            table: set(database.execute(f"SELECT {', '.join(names)} FROM {table}"))
            for table, names in columns.items()
        }
    return rows, columns


def with_intended_changes(file):
    with closing(sqlite3.connect(file)) as database, database:
        for change in breaks.COLUMNS:
            table, column = change.column.split(".")
            owner, needed = (change.needs or change.column).split(".")
            if needed in [row[1] for row in database.execute(f"PRAGMA table_info({owner})")]:
                database.execute(f'UPDATE {table} SET "{column}" = {change.now}')
    return file


@pytest.fixture
def env(request):
    """An empty database of the kind that this run of the tests uses."""
    if connection.vendor == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("empty_postgres_url")}


@pytest.mark.parametrize("source", ["database", "backup"])
def test_every_row_opens_and_play_goes_on(release, source, env, start_server, tmp_path):
    data = tmp_path / "data"
    if source == "backup":
        backup = unpacked(release, "backup.sqlite3", tmp_path / "backup")
        restored = freecell("restore", backup, data_dir=data, env=env)
        assert restored.returncode == 0, restored.stderr
    elif env:
        with psycopg.connect(env["DATABASE_URL"]) as database:
            database.execute(unpacked(release, "postgres.sql", tmp_path / "dump").read_bytes())
    else:
        unpacked(release, "freecell.sqlite3", data / "freecell.sqlite3")
    server = start_server(env=env | NO_RACE_IS_CALLED_OFF, data_dir=data)

    assert server.run("backup", tmp_path / "today").returncode == 0
    original = unpacked(release, "freecell.sqlite3", tmp_path / "released")
    released, columns = rows_of(with_intended_changes(original))
    assert all(released.values())
    assert rows_of(tmp_path / "today", columns)[0] == released
    Replayer(server, stored=True).play(release / "stored.jsonl")

    kept = json.loads((release / "players.json").read_text())
    host = server.client(kept["ann"]["token"]).join(kept["code"])
    assert host.hello["room"]["founder"] == kept["ann"]["person"]
    assert host.play("undo")["moves"] == 0
    assert host.play("redo")["board"]["cells"][0] == kept["move"]["card"]
    host.play("deal")
    host.expect("chat", text="Held")
    browser = server.client().http
    browser.cookies.update(kept["cookies"])
    form = {"csrfmiddlewaretoken": kept["cookies"]["csrftoken"]}
    assert browser.post(f"/carry/{kept['link']}", data=form).is_redirect
    assert browser.get("/api/me").json()["person"] == kept["ann"]["person"]
    if "key" in kept:
        recovered = server.client().call("POST", "/api/players/recover", {"key": kept["key"]})
        assert recovered["person"] == kept["ann"]["person"]
    assert server.run("verify_games").returncode == 0
    assert "Traceback" not in server.logs


def test_a_record_is_imported_with_every_event(release, server):
    record = (release / "record.json").read_text()
    player = server.player()
    imported = player.http.post("/api/games/import", content=record).json()["games"]
    again = [player.get(f"/api/games/{game['id']}/export")["games"][0] for game in imported]
    assert again == json.loads(record)["games"]
