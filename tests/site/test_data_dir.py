"""The SQLite file: who can read it, and what becomes of it after a move to PostgreSQL."""

import stat

from freecell_site import data_dir


def modes(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.glob("*.sqlite3*")}


def test_a_new_database_is_private_in_a_folder_that_is_open_to_all(start_server, tmp_path):
    tmp_path.chmod(0o755)
    player = start_server(data_dir=tmp_path).player()
    player.join(player.create_room(deal=1)["code"]).move("6S", "a")
    assert modes(tmp_path) == {f"freecell.sqlite3{end}": 0o600 for end in ("", "-wal", "-shm")}


def test_an_older_database_is_closed_to_others_and_keeps_its_group(tmp_path):
    for name in ("freecell.sqlite3", "freecell.sqlite3-wal"):
        (tmp_path / name).write_text("kept")
        (tmp_path / name).chmod(0o644)
    data_dir.make_private(tmp_path / "freecell.sqlite3")
    assert (tmp_path / "freecell.sqlite3").read_text() == "kept"
    assert set(modes(tmp_path).values()) == {0o640}


def test_after_a_move_to_postgres_the_leftover_file_is_not_taken_for_the_database(
    start_server, postgres_url, tmp_path
):
    server = start_server(env={"DATABASE_URL": postgres_url})
    del server.env["DATABASE_URL"]

    refused = server.run("backup", tmp_path)
    assert (refused.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "Set DATABASE_URL as the server has it" in refused.stderr
    warned = server.run("verify_games")
    assert (warned.returncode, warned.stderr) == (0, refused.stderr)

    server.restart()
    assert server.run("backup", tmp_path).returncode == 0
