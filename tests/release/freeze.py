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

from games.identity.credentials import COOKIE
from tests.release.transcript import Recorder
from tests.support.processes import clean_environment
from tests.support.scripts import DEAL_1_DEAD_END, DEAL_1_WIN
from tests.support.server import Server
from tests.support.services import Postgres
from tests.support.waiting import wait_until

ENDGAME = {
    "columns": [["QS", "KS"], ["KH"], [], [], [], [], [], []],
    "cells": [None] * 4,
    "foundations": {"C": 13, "D": 13, "H": 12, "S": 11},
}


def play(session, socket, script):
    for word in script.split():
        seq = session.sockets[socket].seq
        ack = session.command(socket, "move", seq=seq, card=word[:2], to=word[2])
        session.sockets[socket].reach(ack["seq"])
    return session.expect(socket, "state", seq=ack["seq"])


def use_every_command(session):
    """Returns the players, and a room whose game is in play with held talk and an open offer."""
    call, command, expect = session.call, session.command, session.expect
    ann, bob, cy, di = (call("POST /api/players", {"name": n}) for n in ("Ann", "Bob", "Cy", "Dí"))
    host = {"token": ann["token"]}
    code = call("POST /api/rooms", {"deal": 1, "title": "Fri <b>", "public": True}, **host)["code"]
    first = session.join("ann", code, **host)["game"]
    for player in (bob, cy, di):
        session.join(player["name"].lower(), code, token=player["token"])
    session.join("overlay", code, query="?view=board")
    expect("ann", "crowd", watchers=3)
    expect("bob", "strip")
    expect("bob", "verdict", seq=1)

    command("bob", "chat", text="Try the six ♠")
    expect("ann", "chat")
    command("bob", "suggest", seq=1, moves=[{"card": "6S", "to": "a"}, {"card": "9C", "to": "b"}])
    expect("ann", "suggestion")
    offer = expect("ann", "offers")["offers"][0]["offer"]
    command("ann", "hold", card="6S")
    expect("overlay", "hold")
    play(session, "ann", "6Sa")
    command("ann", "dismiss", offer=offer)
    command("ann", "undo", seq=2)
    command("ann", "redo", seq=3, clock=5)
    command("ann", "jump", seq=4, node=0)
    expect("overlay", "state", seq=5)
    expect("ann", "state", seq=5)
    play(session, "ann", DEAL_1_DEAD_END)
    expect("bob", "verdict", seq=9)
    command("ann", "hint", seq=9)
    expect("ann", "hint")
    command("ann", "move", seq=9, card="KS", to="h")
    command("ann", "move", seq=1, card="6S", to="a")
    command("bob", "undo", seq=9)
    command("bob", "shuffle")
    command("ann", "rescue", seq=9)
    command("bob", "judge", board=ENDGAME)
    expect("bob", "judgement")
    command("bob", "react", reaction="clap")
    expect("ann", "reactions")
    command("bob", "ping")

    command("ann", "deal", seq=10, deal=1)
    won = expect("ann", "state", seq=11)["game"]
    end = play(session, "ann", DEAL_1_WIN)["seq"]
    command("ann", "undo", seq=end)
    command("ann", "deal", seq=end, deal=617)
    playing = expect("ann", "state", seq=end + 1)["game"]
    command("ann", "mute", person=cy["person"])
    expect("cy", "room")
    command("cy", "chat", text="Muted")
    command("ann", "remove", person=di["person"])
    session.expect_close("dí")
    call(f"PATCH /api/rooms/{code}", {"advice": "held"}, **host)
    last_move = {"id": "saved", "seq": end + 1, "to": "a", "autoplay": True}
    last_move["card"] = session.sockets["ann"].state["board"]["columns"][0][-1]
    seq = command("ann", "move", **last_move)["seq"]
    command("bob", "chat", text="Held")
    exposed = session.sockets["ann"].reach(seq)["board"]["columns"][1][-1]
    command("bob", "suggest", seq=seq, moves=[{"card": exposed, "to": "b"}])
    command("ann", "hand_over", person=bob["person"])
    call(f"PATCH /api/games/{won}", {"share_chat": False}, **host)
    games = [first, won, playing]
    return {"ann": ann, "bob": bob, "di": di, "code": code, "games": games, "move": last_move}


def use_every_route(session, kept):
    call, command = session.call, session.command
    host, bob = {"token": kept["ann"]["token"]}, {"token": kept["bob"]["token"]}
    call("GET /api/me", **bob)
    call("PATCH /api/me", {"name": "Bobby"}, **bob)
    call("GET /api/me", token="x" * 43)
    call("POST /api/rooms", {"deal": 0}, **bob)
    call(f"PATCH /api/rooms/{kept['code']}", {"title": "Mine"}, **bob)
    call("GET /api/games/2222222222222222")
    kept["games"].append(
        call("POST /api/games/import", "#2\n1a 2b\n#3\n1h", **host)["games"][0]["id"]
    )
    kept["link"] = call("POST /api/me/links", **host)["url"].partition("/carry/")[2]

    room = call("POST /api/rooms", {"board": ENDGAME}, **bob)
    session.join("second host", room["code"], **bob)
    session.join("heir", room["code"], **host)
    command("heir", "chat", text="Hello")
    command("second host", "clear_chat")
    session.expect("heir", "chat_cleared")
    command("heir", "rename", name="Anne")
    command("second host", "hand_over", person=kept["ann"]["person"])
    command("heir", "answer_hand_over", accept=True)
    session.expect("heir", "hello")
    kept["games"].append(play(session, "heir", "KSa")["game"])
    call(f"DELETE /api/rooms/{room['code']}", **host)
    session.expect_close("heir")

    room = call("POST /api/rooms", {"deal": 8_589_934_591}, **bob)
    session.join("third host", room["code"], **bob)
    session.join("stranger", room["code"])
    command("third host", "replace_link")
    session.expect_close("stranger")
    call(f"DELETE /api/games/{room['state']['game']}", **bob)
    for game in kept["games"]:
        for path in (
            "",
            "/events?limit=3",
            "/chat",
            "/export?format=solution",
            "/export?format=board",
        ):
            call(f"GET /api/games/{game}{path}")
    game, code = kept["games"][0], kept["code"]
    pages = ["/", "/games/", "/deals/1/", "/import/", "/rules/", "/healthz"]
    pages += [f"/r/{code}/{end}" for end in ("", "overlay/", "qr.svg", "board.png")]
    pages += [f"/g/{game}/{end}" for end in ("", "?at=2", "embed/", "board.png", "replay.gif")]
    for page in pages:
        call(f"GET {page}")


def host_in_a_browser(server):
    """Returns the browser's cookies and its room's code."""
    server.http.get("/")
    form = {"csrfmiddlewaretoken": server.http.cookies["csrftoken"], "deal": "24"}
    code = server.http.post("/host/", data=form).headers["Location"].split("/")[2]
    return dict(server.http.cookies), code


def read_everything(session, kept):
    """Nothing here writes, so the transcript holds for a copy of the database."""
    call, host, code = session.call, {"token": kept["ann"]["token"]}, kept["code"]
    call("GET /api/me", **host)
    call("GET /api/me", cookies=kept["cookies"])
    call(f"GET /api/rooms/{code}")
    call(f"GET /api/rooms/{code}", token=kept["di"]["token"])
    call("GET /api/rooms")
    for game in kept["games"]:
        for path in ("", "/events", "/chat", "/export"):
            call(f"GET /api/games/{game}{path}", **host)
        call(f"GET /api/games/{game}/chat")
    call(f"GET /api/games/{kept['games'][0]}/review")
    call(f"GET /carry/{kept['link']}")
    session.join("browser", kept["browser_room"], cookie=kept["cookies"][COOKIE])
    session.join("bob", code, token=kept["bob"]["token"])
    session.expect("bob", "chat", text="Held")
    session.expect("bob", "offers")
    session.join("ann", code, **host)
    session.command("ann", "move", **kept["move"])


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
        kept = use_every_command(session)
        use_every_route(session, kept)
        session.save(folder / "play.jsonl")
        kept["cookies"], kept["browser_room"] = host_in_a_browser(server)
        # The second was imported, so only a review can have judged it.
        for game in kept["games"][::3]:
            wait_until(lambda game=game: server.client().get(f"/api/games/{game}/review")["done"])
        record = server.client(kept["ann"]["token"]).http.get("/api/games/export").text
        (folder / "record.json").write_text(record)
        admin = ["createsuperuser", "--noinput", "--username=admin", "--email="]
        run(*program, *admin, DJANGO_SUPERUSER_PASSWORD="a test password")
        server.stop()
        with closing(sqlite3.connect(data / "freecell.sqlite3")) as database, database:
            database.execute("UPDATE games_carrylink SET expires_at = '2999-01-01 00:00:00'")
        session = Recorder(server.start())
        read_everything(session, kept)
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
