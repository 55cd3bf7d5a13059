"""Holds the server to `table.py`, and that table to the server's routes, commands and frames."""

import re
from contextlib import suppress
from typing import get_args

import pytest
from django.urls import resolve

from games.identity.credentials import COOKIE
from games.protocol.commands import ClientFrame
from games.protocol.frames import ServerFrame
from games.web.api.root import api
from games.web.urls import urlpatterns
from tests.access.table import ANYONE, COMMANDS, FRAMES, PLAYERS, ROUTES, SOCKETS, TRY
from tests.challenges.match import Match
from tests.races.contest import QUICK_RACES, Contest, person
from tests.support.server import QUICK_BEATS
from tests.verdicts.solver_watch import INTO_THE_CELLS

SECRET = "between us"
CSRF = "x" * 32


class Scene:
    """A room, with a browser for each kind of person. Its first chat line is the watcher's."""

    def __init__(self, server):
        self.server = server
        self.race = Contest(server)
        self.players = {kind: server.player(kind) for kind in PLAYERS - {"host"}}
        self.players["host"] = host = self.race.host
        self.ids = {kind: person(player) for kind, player in self.players.items()}
        self.players["signed_out"] = host.another_device()
        host.sign_out(self.players["signed_out"])
        self.code = host.create_room(deal=1)["code"]
        self.host = self.join("host")
        self.join("watcher").command("chat", text="Hello")
        self.host.command("mute", person=self.ids["muted"])

    def headers(self, kind):
        token = self.players[kind].token if kind in self.players else ""
        return {"Cookie": f"{COOKIE}={token}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def join(self, kind):
        browser = self.server.client()
        if kind == "overlay":
            return browser.join(self.code, query="?view=board", headers=self.headers("host"))
        if kind == "other_site":
            return browser.join(self.code, headers=self.headers("host"), origin="http://a.example")
        return browser.join(self.code, headers=self.headers(kind))


@pytest.fixture
def scene(start_server):
    return Scene(start_server(env=QUICK_RACES | QUICK_BEATS))


def types_of(union):
    return {get_args(model.model_fields["type"].annotation)[0] for model in get_args(union)}


def test_every_route_command_and_frame_has_a_row():
    requests = {row.request for row in ROUTES}
    operations = api.get_openapi_schema()["paths"].items()
    described = {f"{verb.upper()} {path}" for path, verbs in operations for verb in verbs}
    unnamed = {re.sub(r"{\w+}", "{}", request) for request in requests}
    assert {each for each in described if re.sub(r"{\w+}", "{}", each) not in unnamed} == set()
    tried = {resolve(request.split()[1].partition("?")[0]).route for request in requests}
    assert {str(each.pattern) for each in urlpatterns} - tried == {"api/"}
    assert types_of(get_args(ClientFrame)[0]) == set(COMMANDS)
    assert types_of(ServerFrame) == set(FRAMES)


def test_each_route_answers_exactly_those_whom_it_should(scene):
    host, players, race = scene.players["host"], scene.players, scene.race
    for kind in ("muted", "racer", "removed", "suspended"):
        scene.join(kind)
    host.call("PATCH", f"/api/rooms/{scene.code}", {"locked": True})
    scene.host.command("remove", person=scene.ids["removed"])
    race_room = host.join(race.code)
    for socket in (scene.host, race_room):
        socket.command("chat", text=SECRET)
    race.enter(players["racer"])
    race.enter(players["watcher"])
    race.start()
    suspend = (
        f"from games.actions.moderation.sanctions import *; suspend({scene.ids['suspended']!r})"
    )
    assert scene.server.run("shell", "-c", suspend).returncode == 0
    refused_sockets = {"removed": 4503, "newcomer": 4505, "anonymous": 4505, "suspended": 4506}
    for kind, code in refused_sockets.items():
        socket = scene.server.client().connect(scene.code, headers=scene.headers(kind))
        assert (socket.expect_close(), socket.seen("state")) == (code, []), kind

    names = {"code": scene.code, "game_id": scene.host.state["game"], "race_id": race.opened["id"]}
    names |= {"race_room": race.code, "race_room_game": race_room.state["game"]}
    names |= {"raced_game": race.game_of("watcher"), "overlay_key": scene.host.hello["overlay_key"]}
    names |= {"token": "used", "name": "frames", "device_id": "0" * 16, "unraced_deal": 3}
    match = Match(scene.server, {"deal": 1}, owner=host)
    match.start(players["racer"])
    for kind in ("watcher", "removed"):
        match.play(players[kind], "3Da")
    match.remove(players["removed"])
    names |= {"challenge": match.id, "number": 1, "entrant": scene.ids["removed"]}
    names |= {"attempt": match.round(players["watcher"])["attempt"]["game"]}
    http, wrong = scene.server.client().http, {}
    for row in ROUTES:
        if "{locked_race}" in row.request and "locked_race" not in names:
            names["locked_race"] = scene.host.expect("race")["id"]
        verb, path = row.request.format(**names).split()
        # The host goes last, since what only they may do can take the room away.
        answers = {
            kind: http.request(verb, path, json=row.body, headers=scene.headers(kind))
            for kind in sorted(ANYONE, key=lambda kind: (kind == "host", kind))
        }
        assert all(answer.status_code < 500 for answer in answers.values()), row
        allowed = {kind for kind, answer in answers.items() if answer.status_code != 403}
        readers = {kind for kind, answer in answers.items() if SECRET in answer.text}
        told = {kind for kind, answer in answers.items() if scene.code in answer.text}
        told_the_link = set() if scene.code in path else told - {"host"}
        if differing := (allowed ^ row.allowed) | (readers ^ row.readers) | told_the_link:
            wrong[row.request] = {kind: answers[kind].status_code for kind in differing}
    assert not wrong, "\n".join(map(str, wrong.items()))


def test_each_command_is_taken_from_exactly_those_who_may_send_it(scene):
    order = sorted(SOCKETS, key=lambda kind: (kind == "host", kind == "watcher", kind))
    sockets = {kind: scene.join(kind) for kind in order}
    names = {"{board}": scene.host.state["board"], "{watcher}": scene.ids["watcher"]}
    taken = {}
    for command, (_, fields) in COMMANDS.items():
        filled = {name: names.get(str(value), value) for name, value in fields.items()}
        answers = {kind: socket.command(command, **filled) for kind, socket in sockets.items()}
        # Only someone who may make a move is told that theirs is stale.
        taken[command] = {
            kind for kind, answer in answers.items() if answer.get("error") in (None, "stale")
        }
    assert taken == {command: allowed for command, (allowed, _) in COMMANDS.items()}


def test_each_frame_reaches_exactly_those_whom_it_should(scene):
    owner, api_path = scene.players["host"], f"/api/rooms/{scene.code}"
    for number in range(50):
        scene.host.command("chat", text=f"Line {number}")
    sockets = {kind: scene.join(kind) for kind in FRAMES["hello"] - {"racer"}}
    host, watcher = sockets["host"], sockets["watcher"]

    def sends(frame, socket, command, **fields):
        """Waits for the frame, so that no later one can take its place."""
        assert socket.command(command, **fields)["type"] == "ack"
        for kind in FRAMES[frame] & sockets.keys():
            sockets[kind].expect(frame)

    sends("suggestion", watcher, "suggest", moves=[TRY["move"]])
    sends("judgement", watcher, "judge", board=host.state["board"])
    sends("hold", host, "hold", card="6S")
    sends("game", host, "hint")
    sends("rescued", host, "rescue")
    sends("presenting", host, "present", game=host.state["game"], at=host.seq)
    sends("marks", watcher, "point", marks=[{"card": "6S"}])
    for move in INTO_THE_CELLS:
        host.move(*move)
    for kind in FRAMES["losing_move"]:
        sockets[kind].expect("losing_move")
    race = f"/api/races/{owner.call('POST', f'{api_path}/races', {'deal': 1})['id']}"
    scene.players["racer"].call("POST", f"{race}/join")
    owner.call("POST", f"{race}/start")
    host.expect("race", status="running")
    sockets["racer"] = scene.join("racer")
    sends("reactions", watcher, "react", reaction="clap")
    watcher.command("chat", text="Play the six")
    sends("line_deleted", host, "delete_line", line=1)
    sends("chat_cleared", host, "clear_chat")
    owner.call("PATCH", api_path, {"title": "Ours"})

    for kind, socket in sockets.items():
        socket.command("undo")
        socket.command("ping")
        for frame in {frame for frame, kinds in FRAMES.items() if kind in kinds}:
            with suppress(TimeoutError):
                socket.seen(frame) or socket.expect(frame, timeout=5)
    for socket in sockets.values():
        socket.command("ping")
    reached = {
        frame: {kind for kind, socket in sockets.items() if socket.seen(frame)} for frame in FRAMES
    }
    assert reached == FRAMES
