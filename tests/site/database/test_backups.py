import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from freecell_site.database import backups


@pytest.mark.parametrize("source", ["sqlite", "postgres"])
def test_a_backup_made_in_mid_play_restores_into_the_other_database(
    source, start_server, postgres_url, tmp_path
):
    on_sqlite, on_postgres = {}, {"DATABASE_URL": postgres_url}
    old = start_server(env=on_sqlite if source == "sqlite" else on_postgres)
    host = old.player("Ann")
    code = host.create_room(deal=1, title="Kept ♠")["code"]
    socket = host.join(code)
    game = socket.move("6S", "a")["game"]
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(old.run, "backup", tmp_path)
        while wait([backup], timeout=0.1).not_done:
            socket.play("undo")
            socket.play("redo")
    assert backup.result().returncode == 0, backup.result().stderr
    named = "freecell.sqlite3" if source == "sqlite" else postgres_url.rpartition("/")[2]
    assert named in backup.result().stdout.splitlines()[1]
    (file,) = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    new = start_server(env=on_postgres if source == "sqlite" else on_sqlite)
    restored = new.run("restore", file)
    assert restored.stdout == "Restored 1 game and 1 room.\n", restored.stderr
    same_host = new.client(host.token)
    again = same_host.join(code)
    assert (again.hello["role"], again.hello["room"]["title"]) == ("host", "Kept ♠")
    assert again.seq > 2
    last_events = f"/api/games/{game}/events?after={again.seq - 2}&limit=2"
    assert same_host.get(last_events)["events"] == host.get(last_events)["events"]
    again.play("deal")
    same_host.create_room()
    assert new.run("verify_games").stdout == "Verified 3 games.\n"


def test_a_backup_holds_a_presentation_and_its_marks(start_server, tmp_path):
    old = start_server()
    host = old.player()
    code = host.create_room(deal=1)["code"]
    socket = host.join(code)
    socket.command("present", game=socket.state["game"], at=1)
    socket.command("point", marks=[{"card": "6S"}])
    old.run("backup", tmp_path / "backup")
    new = start_server()
    new.run("restore", tmp_path / "backup")
    watcher = new.client().join(code)
    assert watcher.expect("presenting") == socket.expect("presenting")
    assert watcher.expect("marks") == socket.expect("marks")


def test_a_backup_never_overwrites(tmp_path):
    (file := tmp_path / "precious").write_text("precious")
    with pytest.raises(CommandError, match="never overwrites"):
        call_command("backup", file)
    assert file.read_text() == "precious"


def test_a_backup_into_a_missing_folder_is_a_clear_error(tmp_path):
    with pytest.raises(CommandError, match="No such file or directory"):
        call_command("backup", tmp_path / "missing" / "backup")
    with pytest.raises(CommandError, match="No such file or directory"):
        call_command("backup", f"{tmp_path}/missing/")


@pytest.mark.django_db(transaction=True)
def test_a_backup_of_no_games_asks_whether_it_is_the_right_database(tmp_path, capsys):
    call_command("backup", tmp_path)
    said = capsys.readouterr()
    assert ("(0 games, " in said.out, "FREECELL_DATA_DIR" in said.err) == (True, True)


@pytest.mark.django_db(transaction=True)
def test_keep_deletes_only_the_oldest_dated_backups_and_only_for_one_with_games(client, tmp_path):
    old, older = "freecell-20200102-000000.sqlite3", "freecell-20200101-000000.sqlite3"
    for name in (old, older, "freecell-mine.sqlite3"):
        (tmp_path / name).touch()
    call_command("backup", tmp_path, keep=1)
    (empty,) = {file.name for file in tmp_path.iterdir()} - {old, older, "freecell-mine.sqlite3"}
    assert (tmp_path / older).exists()

    token = client.post("/api/players", {}, content_type="application/json").json()["token"]
    headers = {"Authorization": f"Bearer {token}"}
    client.post("/api/rooms", {}, content_type="application/json", headers=headers)
    call_command("backup", tmp_path, keep=3)
    *kept, newest, mine = sorted(file.name for file in tmp_path.iterdir())
    assert (kept, mine) == ([old, empty], "freecell-mine.sqlite3")
    assert (tmp_path / newest).stat().st_size


@pytest.mark.django_db(transaction=True)
def test_keep_makes_its_folder_and_needs_a_count(tmp_path):
    call_command("backup", tmp_path / "nightly", keep=2)
    assert len(list((tmp_path / "nightly").glob("freecell-*.sqlite3"))) == 1
    with pytest.raises(CommandError, match="1 or more"):
        call_command("backup", tmp_path, keep=0)


def test_a_restore_never_overwrites(client, db):
    client.post("/api/players", {}, content_type="application/json")
    with pytest.raises(CommandError, match="never overwrites"):
        call_command("restore", __file__)


def test_a_file_that_is_no_backup_is_refused(db):
    with pytest.raises(CommandError, match="is not a FreeCell Live backup"):
        call_command("restore", __file__)


def test_a_backup_from_a_newer_version_is_refused(db, tmp_path):
    backups.save(file := tmp_path / "newer", lambda *_: None)
    with closing(sqlite3.connect(file)) as newer, newer:
        newer.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999_spider', '2099')")
    with pytest.raises(CommandError, match="made by a newer FreeCell Live"):
        call_command("restore", file)
