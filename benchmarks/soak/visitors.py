"""A person who uses the API and one room's socket, and tries again through every fault."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

import httpx
from websockets.exceptions import WebSocketException

from benchmarks.soak.clients import RETRY_SECONDS, SILENCE_SECONDS
from tests.support.client import Client, Socket

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

# No fault lasts this long, so a server that takes longer has not recovered from one.
GIVE_UP_SECONDS = 60


class Interrupted(Exception):
    """The server could not answer for now."""


def persist(attempt: Callable[[], T]) -> T:
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while True:
        try:
            return attempt()
        except Interrupted:
            if time.monotonic() > deadline:
                raise
            time.sleep(RETRY_SECONDS)


class Visitor:
    """Signs up, and then keeps the newest of what its room has shown it."""

    def __init__(self, url: str) -> None:
        self.state: Json = {"seq": 0}
        self.tables: dict[str, Json] = {}
        self.results: list[Json] = []
        self._client = Client(url)
        self._code = ""
        self._socket: Socket | None = None
        self._client.token = self.call("POST", "/api/players", {})["token"]
        self._client.http.headers.update(self._client.headers)
        self.person: str = self.call("GET", "/api/me")["person"]

    def call_once(self, method: str, path: str, body: object = None) -> Any:
        try:
            response = self._client.http.request(method, path, json=body)
        except httpx.TransportError as error:
            raise Interrupted(f"{method} {path}") from error
        if response.status_code == httpx.codes.SERVICE_UNAVAILABLE:
            raise Interrupted(f"{method} {path}")
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json()

    def call(self, method: str, path: str, body: object = None) -> Any:
        return persist(lambda: self.call_once(method, path, body))

    def wait_for(self, path: str, name: str) -> Any:
        """Asks again until the answer's field of this name is not null."""

        def attempt() -> Any:
            if (value := self.call_once("GET", path)[name]) is None:
                raise Interrupted(f"{path} has no {name}")
            return value

        return persist(attempt)

    def open_room(self, deal: int) -> str:
        code: str = self.call("POST", "/api/rooms", {"deal": deal})["code"]
        return code

    def enter(self, code: str) -> None:
        self._code = code
        self.watch(lambda: self.state["seq"] > 0)

    def send(self, command: Json) -> Json:
        """Returns the command's `ack`, or an error that sending it again would not mend."""

        def exchange(socket: Socket) -> Json:
            socket.send(command)
            answer: Json = socket.expect(
                ("ack", "error"), id=command["id"], timeout=SILENCE_SECONDS
            )
            if answer.get("error") == "unavailable" and not answer.get("unexpected"):
                raise Interrupted(answer)
            return answer

        return persist(lambda: self._on_socket(exchange))

    def watch(self, until: Callable[[], bool]) -> None:
        """Gives up in silence, and leaves it to the audit to say what is missing.

        It keeps a socket that still beats, since a new greeting would hide a missed frame.
        """
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while not until() and time.monotonic() < deadline:
            with suppress(Interrupted):
                persist(lambda: self._on_socket(self._read_frame))

    def close(self) -> None:
        self._client.close()

    def _read_frame(self, socket: Socket) -> None:
        frame = socket.expect(("state", "race", "race_board", "beat"), timeout=SILENCE_SECONDS)
        if frame["type"] == "state":
            self.state = _newer(self.state, frame)
        elif frame["type"] == "race_board":
            held = self.tables.get(frame["person"], frame["state"])
            self.tables[frame["person"]] = _newer(held, frame["state"])
        elif frame["type"] == "race" and frame["status"] == "over":
            self.results = frame["racers"]

    def _on_socket(self, use: Callable[[Socket], T]) -> T:
        try:
            self._socket = self._socket or self._client.connect(self._code)
            return use(self._socket)
        except (OSError, WebSocketException) as error:
            if self._socket:
                self._socket.close()
            self._socket = None
            raise Interrupted(f"The socket of {self._code} ended") from error


def _newer(held: Json, state: Json) -> Json:
    return state if state["seq"] >= held["seq"] else held
