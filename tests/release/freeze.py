"""Makes the fixtures of a release: `python -m tests.release.freeze CHECKOUT FOLDER`.

CHECKOUT holds the released code. FOLDER is new, and is never changed afterwards.
"""

import gzip
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.room.pages import expect_status, press, type_moves
from tests.browser.table import shown_board
from tests.release import scenario
from tests.release.transcript import Recorder
from tests.support.processes import clean_environment
from tests.support.programs import require
from tests.support.server import Server
from tests.support.services import Postgres
from tests.support.waiting import wait_until


def play_while_the_server_stops(server, kept):
    """Returns what the browser has stored, and the board that its unsaved commands lead to."""
    with sync_playwright() as playwright:
        program = require("chromium-headless-shell", "chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
        page = browser.new_page(base_url=server.url, reduced_motion="reduce")
        page.context.add_cookies(
            [{"name": n, "value": value, "url": server.url} for n, value in kept["cookies"].items()]
        )
        page.goto(f"/r/{kept['browser_room']}/")
        expect_status(page, "Live")
        wait_until(lambda: "/deals" in page.evaluate("Object.keys(localStorage).join()"))
        page.locator("#clock").click()
        server.stop()
        type_moves(page, "1a 2b z")
        press(page, "New deal")
        page.get_by_label("Deal number").fill("617")
        press(page, "Deal")
        page.get_by_text("Deal 617").first.wait_for()
        type_moves(page, "1a")
        wait_until(lambda: shown_board(page).cells[0] is not None)
        board = shown_board(page).to_data()
        return {"localStorage": page.evaluate("({...localStorage})"), "board": board}


def freeze(checkout, folder, scratch):
    program = (sys.executable, str(checkout / "manage.py"))
    data = scratch / "data"
    env = {"PYTHONPATH": str(checkout), "FREECELL_DATA_DIR": str(data)}

    def run(*command, **more):
        options = {"env": clean_environment() | env | more, "cwd": scratch, "check": True}
        return subprocess.run(command, stdout=subprocess.PIPE, **options).stdout

    def keep(name, content):
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))

    with Server(scratch, env=env, data_dir=data, program=program) as server:
        session = Recorder(server)
        kept = scenario.use_every_command(session)
        scenario.use_every_route(session, kept)
        scenario.race(session, kept)
        scenario.teach_other_games(session, kept)
        scenario.recover_and_catch_up(session, kept)
        session.save(folder / "play.jsonl")
        scenario.win_todays_deal(server, kept)
        run(*program, "shell", "-c", scenario.misbehave(server, kept))
        kept["cookies"], kept["browser_room"] = scenario.host_in_a_browser(server)
        # The second was imported, so only a review can have judged it.
        for game in kept["games"][::3]:
            wait_until(lambda game=game: server.client().get(f"/api/games/{game}/review")["done"])
        record = server.client(kept["ann"]["token"]).http.get("/api/games/export")
        (folder / "record.json").write_text(record.text)
        admin = ["createsuperuser", "--noinput", "--username=admin", "--email="]
        run(*program, *admin, DJANGO_SUPERUSER_PASSWORD="a test password")
        in_browser = play_while_the_server_stops(server, kept)
        (folder / "browser.json").write_text(json.dumps(in_browser, indent=2) + "\n")
        with closing(sqlite3.connect(data / "freecell.sqlite3")) as database, database:
            database.execute("UPDATE games_carrylink SET expires_at = '2999-01-01 00:00:00'")
        session = Recorder(server.start())
        scenario.read_everything(session, kept)
        session.save(folder / "stored.jsonl")
        server.stop()

    with closing(sqlite3.connect(data / "freecell.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    keep("freecell.sqlite3", (data / "freecell.sqlite3").read_bytes())
    with Postgres(fsync=False) as postgres:
        url = postgres.create_database()
        run(*program, "backup", "from-sqlite")
        run(*program, "restore", "from-sqlite", DATABASE_URL=url)
        run(*program, "backup", "from-postgres", DATABASE_URL=url)
        keep("backup.sqlite3", (scratch / "from-postgres").read_bytes())
        dump = run(postgres.programs / "pg_dump", "--inserts", "--no-owner", url)
        # Only psql knows the lines that start with a backslash.
        keep("postgres.sql", re.sub(rb"(?m)^\\.*$", b"", dump))
    names = Path(__file__).with_name("public_names.py")
    described = run(sys.executable, "-P", names, DJANGO_SETTINGS_MODULE="freecell_site.settings")
    keep("names.json", described)
    (folder / "players.json").write_text(json.dumps(kept, indent=2) + "\n")


if __name__ == "__main__":
    checkout, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        freeze(checkout, folder, Path(scratch))
