"""Hosts a game and wins it, while anyone with the link watches.

    pip install websockets
    python examples/bot.py http://127.0.0.1:8000 --deal 617

Only the choice of moves comes from this project's code. The rest is docs/protocol.md.
"""

import argparse
import json
import sys
import time
import uuid
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import ClientConnection, connect

from games.rules import Board
from games.solver import solve


def post(url: str, body: object, headers: dict[str, str]) -> Any:
    headers = {"Content-Type": "application/json", **headers}
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def receive(socket: ClientConnection, *types: str) -> Any:
    """The next frame of one of these types. Chat, crowd counts and beats are passed over."""
    while (frame := json.loads(socket.recv()))["type"] not in types:
        pass
    return frame


def play(server: str, deal: int | None, pause: float) -> None:
    token = post(f"{server}/api/players", {"name": "Bot"}, {})["token"]
    identity = {"Authorization": f"Bearer {token}"}
    room = post(f"{server}/api/rooms", {"deal": deal}, identity)
    print("Watch at", room["url"], flush=True)

    address = f"ws{server.removeprefix('http')}/ws/rooms/{room['code']}/"
    with connect(address, additional_headers=identity) as socket:
        state = receive(socket, "state")
        solution = solve(Board.from_data(state["board"]))
        if solution.verdict != "winnable":
            sys.exit(f"No win found: the solver says {solution.verdict}.")
        for move in solution.moves:
            time.sleep(pause)
            command = {"type": "move", "id": uuid.uuid4().hex, "seq": state["seq"]}
            socket.send(json.dumps(command | {"card": move.card, "to": move.to}))
            answer = receive(socket, "ack", "error")
            if answer["type"] == "error":
                sys.exit(answer["message"])
            while state["seq"] < answer["seq"]:
                state = receive(socket, "state")
    print(f"Deal {state['deal']} is {state['status']}. Replay: {server}/g/{state['game']}/")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Hosts a game and wins it.")
    parser.add_argument("server", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--deal", type=int, help="default: a random one")
    parser.add_argument("--pause", type=float, default=0.5, help="seconds between moves")
    options = parser.parse_args()
    play(options.server.rstrip("/"), options.deal, options.pause)
