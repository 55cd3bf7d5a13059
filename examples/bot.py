"""Hosts a game and wins it, while anyone with the link watches. Or it enters a room's race.

    pip install websockets
    python examples/bot.py http://127.0.0.1:8000 --deal 617
    python examples/bot.py http://127.0.0.1:8000 --race CODE

Only the choice of moves comes from this project's code. The rest is docs/protocol.md.
"""

import argparse
import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import ClientConnection, connect

from games.rules.moves import DRAW
from games.rules.registry import VARIANTS
from games.solver import solve


def post(url: str, body: object, headers: dict[str, str]) -> Any:
    headers = {"Content-Type": "application/json", **headers}
    try:
        with urlopen(Request(url, json.dumps(body).encode(), headers)) as response:
            return json.load(response)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])


def sign_up(server: str) -> dict[str, str]:
    token = post(f"{server}/api/players", {"name": "Bot"}, {})["token"]
    return {"Authorization": f"Bearer {token}"}


def enter(server: str, code: str, identity: dict[str, str]) -> ClientConnection:
    address = f"ws{server.removeprefix('http')}/ws/rooms/{code}/"
    return connect(address, additional_headers=identity)


def receive(socket: ClientConnection, *types: str) -> Any:
    """The next frame of one of these types. Chat, crowd counts and beats are passed over."""
    while (frame := json.loads(socket.recv()))["type"] not in types:
        pass
    return frame


def win(socket: ClientConnection, pause: float) -> Any:
    """Plays the game on this socket to its end, and returns the last State."""
    state = receive(socket, "state")
    solution = solve(VARIANTS[state["variant"]].from_data(state["board"]))
    if solution.verdict != "winnable":
        sys.exit(f"No win found: the solver says {solution.verdict}.")

    for move in solution.moves:
        time.sleep(pause)
        seq = state["seq"]
        command = {"type": "move", "id": uuid.uuid4().hex, "seq": seq}
        command |= {"draw": True} if move == DRAW else {"card": move.card, "to": move.to}
        socket.send(json.dumps(command))
        # The next State shows that the move is saved. It may come before or after the `ack`.
        while state["seq"] <= seq:
            frame = receive(socket, "state", "error")
            if frame["type"] == "error":
                sys.exit(frame["message"])
            state = frame
    return state


def play(server: str, deal: int | None, pause: float) -> None:
    identity = sign_up(server)
    room = post(f"{server}/api/rooms", {"deal": deal}, identity)
    print("Watch at", room["url"], flush=True)
    with enter(server, room["code"], identity) as socket:
        state = win(socket, pause)
    print(f"Deal {state['deal']} is {state['status']}. Replay: {server}/g/{state['game']}/")


def race(server: str, code: str, pause: float) -> None:
    identity = sign_up(server)
    with enter(server, code, identity) as room:
        print("Waiting for the host to open a race.", flush=True)
        while (frame := receive(room, "race"))["status"] != "open":
            pass
        path = f"races/{frame['id']}"
        post(f"{server}/api/{path}/join", {}, identity)
        while (frame := receive(room, "race"))["status"] in ("open", "countdown"):
            pass
    if frame["table"] is None:
        sys.exit("The race was called off.")
    try:
        with enter(server, frame["table"], identity) as table:
            state = win(table, pause)
    finally:
        # This gives up if there was no win, so that nobody waits for the bot. A win stands.
        post(f"{server}/api/{path}/leave", {}, identity)
    print(f"Deal {state['deal']} is {state['status']}. Results: {server}/{path}/")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Hosts a game and wins it, or races.")
    parser.add_argument("server", nargs="?", default="http://127.0.0.1:8000")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--deal", type=int, help="default: a random one")
    choice.add_argument("--race", metavar="CODE", help="enter the next race in this room")
    parser.add_argument("--pause", type=float, default=0.5, help="seconds between moves")
    options = parser.parse_args()
    if options.race:
        race(options.server.rstrip("/"), options.race, options.pause)
    else:
        play(options.server.rstrip("/"), options.deal, options.pause)
