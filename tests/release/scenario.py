"""What is done with a release's server, so that its fixtures hold every kind of answer and row."""

import json

from games.identity.credentials import COOKIE
from tests.support.scripts import DEAL_1_DEAD_END, DEAL_1_WIN

EARLIER_DAY = "2026-06-01"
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
    games = {"games": [first, won, playing], "later_games": []}
    return {"ann": ann, "bob": bob, "di": di, "code": code, "move": last_move} | games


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


def race(session, kept):
    """Leaves a race that one won and one gave up, and another that is still open."""
    call, expect = session.call, session.expect
    ann, bob = ({"token": kept[name]["token"]} for name in ("ann", "bob"))
    code = call("POST /api/rooms", {"deal": 2}, **ann)["code"]
    session.join("race watcher", code)
    races = f"/api/rooms/{code}/races"
    path = f"/api/races/{call(f'POST {races}', {'deal': 1, 'seconds': 3600}, **ann)['id']}"
    call(f"POST {path}/start", **ann)
    for racer in (ann, bob):
        call(f"POST {path}/join", **racer)
    call(f"POST {path}/start", **ann)
    expect("race watcher", "race", status="running")
    for name, racer in (("first racer", ann), ("second racer", bob)):
        kept["later_games"].append(
            session.join(name, call(f"GET {path}", **racer)["table"], **racer)["game"]
        )
    play(session, "second racer", "3Da 2Cb ACh")
    session.command("second racer", "hint", seq=4)
    call(f"POST {path}/leave", **bob)
    play(session, "first racer", DEAL_1_WIN)
    expect("race watcher", "race", status="over")
    call(f"GET /api/rooms/{code}/games", **ann)
    waiting = call(f"POST {races}", {"variant": "pyramid", "deal": 3}, **ann)["id"]
    call(f"POST /api/races/{waiting}/join", **bob)
    kept["races"], kept["race_room"] = [path, f"/api/races/{waiting}"], code


def teach_other_games(session, kept):
    """Leaves an unlisted room that is locked and slowed, with chat and a lesson going on."""
    call, command, expect = session.call, session.command, session.expect
    ann, bob = ({"token": kept[name]["token"]} for name in ("ann", "bob"))
    room = call("POST /api/rooms", {"variant": "klondike", "deal": 1, "title": "Club"}, **ann)
    code, seq = room["code"], 1
    session.join("teacher", code, **ann)
    session.join("pupil", code, **bob)
    for variant in ("klondike3", "spider1", "spider2", "spider4", "pyramid", None):
        seq = command("teacher", "move", seq=seq, draw=True)["seq"]
        kept["later_games"].append(expect("teacher", "state", seq=seq)["game"])
        if variant:
            seq = command("teacher", "deal", seq=seq, variant=variant, deal=5)["seq"]
    command("teacher", "chat", text="Only for the club")
    command("teacher", "delete_line", line=1)
    expect("pupil", "line_deleted")
    command("teacher", "chat", text="Still only for the club")
    expect("pupil", "chat", line=2)
    call(f"PATCH /api/rooms/{code}", {"locked": True, "slow_seconds": 3600}, **ann)
    command("pupil", "chat", text="Said slowly")
    call(f"POST /api/rooms/{code}/reports", {"line": 3}, **ann)
    call(f"POST /api/rooms/{kept['code']}/reports", **bob)
    session.connect("latecomer", code, token=kept["di"]["token"])
    session.expect_close("latecomer")
    command("pupil", "ask_turn")
    shown = {"game": kept["games"][0], "at": 1, "moves": [{"card": "6S", "to": "a"}]}
    command("teacher", "present", **shown)
    expect("pupil", "presenting")
    command("teacher", "point", marks=[{"card": "9C", "to": "b"}])
    expect("pupil", "marks")
    for query in ("", "?variant=all", "?variant=pyramid"):
        call(f"GET /api/rooms/{code}/games{query}", **ann)
        call(f"GET /api/me/games{query}", **ann)
    call("GET /api/me/boards", **ann)
    kept["club"] = code


def recover_and_catch_up(session, kept):
    """Leaves a recovery key, a second device, a signed-out one, and an earlier day's deal."""
    call, ann = session.call, {"token": kept["ann"]["token"]}
    kept["key"] = call("POST /api/me/recovery", **ann)["key"]
    lost = kept["signed_out"] = call("POST /api/players/recover", {"key": kept["key"]})["token"]
    device = call("GET /api/me/devices", token=lost)["devices"][0]["id"]
    call(f"DELETE /api/me/devices/{device}", **ann)
    call("GET /api/me", token=lost)
    kept["second_device"] = call("POST /api/players/recover", {"key": kept["key"]})["token"]
    kept["link"] = call("POST /api/me/links", **ann)["url"].partition("/carry/")[2]
    call("DELETE /api/me", token=call("POST /api/players", {"name": "Eve"})["token"])
    call("POST /api/rooms", {"daily": EARLIER_DAY}, **ann)
    call(f"GET /api/daily?date={EARLIER_DAY}")
    call(f"GET /api/me/daily?date={EARLIER_DAY}", **ann)


def win_todays_deal(server, kept):
    """This is in no transcript, since another day would rank it differently."""
    ann = server.client(kept["ann"]["token"])
    today = ann.get("/api/daily")
    socket = ann.join(ann.create_room(daily=today["date"], listed=True)["code"])
    socket.command("chat", text="Said in an unlisted daily room")
    solved = server.run("solve", "--deal", today["deal"], "--json", check=True)
    for move in json.loads(solved.stdout)["moves"]:
        if socket.state["status"] == "playing":
            socket.play("move", **move)
    kept["day"] = today["date"]
    kept["later_games"].append(socket.state["game"])


def misbehave(server, kept):
    """Returns the Python with which the operator deals with a new player."""
    fay = server.player("Fay")
    room = fay.create_room(deal=7, title="Rude", public=True)
    fay.join(room["code"]).command("chat", text="Said in public")
    kept["suspended"] = {"token": fay.token, "code": room["code"]}
    return (
        "from games.actions.moderation import sanctions; from games.models import Room;"
        f"room = Room.objects.get(code='{room['code']}');"
        "sanctions.bar_room(room.id, barred=True); sanctions.suspend(room.host_id)"
    )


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
    for game in kept["later_games"]:
        for path in ("", "/events", "/chat", "/export"):
            call(f"GET /api/games/{game}{path}", **host)
    for path in (*kept["races"], "/api/me/games?variant=all", "/api/me/recovery"):
        call(f"GET {path}", **host)
    for room in (kept["race_room"], kept["club"]):
        for path in ("", "/chat", "/games?variant=all"):
            call(f"GET /api/rooms/{room}{path}", **host)
    for day in (EARLIER_DAY, kept["day"]):
        call(f"GET /api/me/daily?date={day}", **host)
    call(f"GET /api/daily?date={kept['day']}", **host)
    call("GET /api/me", token=kept["second_device"])
    call("GET /api/me", token=kept["signed_out"])
    call("POST /api/rooms", token=kept["suspended"]["token"])
    session.join("pupil", kept["club"], token=kept["bob"]["token"])
    session.expect("pupil", "presenting")
    session.expect("pupil", "marks")
    session.connect("latecomer", kept["club"], token=kept["di"]["token"])
    session.expect_close("latecomer")
    session.join("browser", kept["browser_room"], cookie=kept["cookies"][COOKIE])
    session.join("bob", code, token=kept["bob"]["token"])
    session.expect("bob", "chat", text="Held")
    session.expect("bob", "offers")
    session.join("ann", code, **host)
    session.command("ann", "move", **kept["move"])
