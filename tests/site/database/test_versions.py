"""Starting on a database that an older or a newer version has used."""

import sqlite3
import stat
from contextlib import closing

import psycopg
import pytest

from tests.release.fixtures import RELEASES, unpacked
from tests.support.server import freecell

FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (999, 'games', '9999_golf', '2099-01-01')"


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def assert_refused(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "A newer FreeCell Live has upgraded" in line


def test_a_newer_versions_database_is_refused_and_no_backup_is_lost(start_server, tmp_path):
    server = start_server()
    server.player().create_room()
    file = server.data_dir / "freecell.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(FROM_THE_FUTURE)
    assert server.http.get("/healthz").status_code == 503
    server.stop()

    (good := tmp_path / "freecell-20200101-000000.sqlite3").touch()
    before = dump(file)
    for command in (["serve", "--port", 0], ["backup", tmp_path, "--keep", 1], ["migrate"]):
        assert_refused(server.run(*command))
    assert (list(tmp_path.iterdir()), dump(file)) == ([good], before)


def test_a_newer_versions_postgresql_is_refused(empty_postgres_url, tmp_path):
    with psycopg.connect(empty_postgres_url) as database:
        database.execute(
            "CREATE TABLE django_migrations (id int, app text, name text, applied date)"
        )
        database.execute(FROM_THE_FUTURE)
    assert_refused(
        freecell("export_games", data_dir=tmp_path, env={"DATABASE_URL": empty_postgres_url})
    )


def test_serve_keeps_one_private_copy_of_sqlite_from_before_the_upgrade(start_server, tmp_path):
    before = dump(unpacked(RELEASES[0], "freecell.sqlite3", tmp_path / "freecell.sqlite3"))
    server = start_server(data_dir=tmp_path)
    assert server.run("verify_games").stderr == ""
    (copy,) = tmp_path.glob("before-*")
    assert f"saved as {copy}\n" in server.logs
    assert (dump(copy), stat.S_IMODE(copy.stat().st_mode)) == (before, 0o600)


@pytest.mark.parametrize("command", ["migrate", "verify_games"])
def test_nothing_is_migrated_if_the_copy_cannot_be_written(command, tmp_path):
    file = unpacked(RELEASES[0], "freecell.sqlite3", tmp_path / "freecell.sqlite3")
    before = dump(file)
    (tmp_path / "before-0003_people.sqlite3").mkdir()
    result = freecell(command, data_dir=tmp_path)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "was not upgraded" in line, dump(file)) == (1, True, before)


def test_a_new_database_is_not_copied(migrated_sqlite):
    assert list(migrated_sqlite.parent.glob("before-*")) == []
