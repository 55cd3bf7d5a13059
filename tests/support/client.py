"""A small synchronous client for the HTTP API and the room socket."""

import json
import time
import uuid

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.identity.credentials import COOKIE
from tests.support.waiting import PATIENCE

GAME_COMMANDS = {"move", "undo", "redo", "jump", "deal", "suggest", "hint", "rescue"}


class Client:
    def __init__(self, url, token=None):
        self.url = url
        self.token = token
        self.http = httpx.Client(
            base_url=url, headers=self.headers, timeout=PATIENCE, trust_env=False, verify=False
        )
        self._sockets = []
        self._devices = []

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def call(self, method, path, body=None):
        """The JSON answer to a request that must succeed."""
        response = self.http.request(method, path, json=body)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def sign_up(self, name=None):
        self.token = self.call("POST", "/api/players", {"name": name} if name else {})["token"]
        self.http.headers.update(self.headers)
        return self

    def create_room(self, **options):
        """`{code, url, state}`"""
        return self.call("POST", "/api/rooms", options)

    def use_carry_link(self, owner, **form):
        """Opens `owner`'s link in a browser whose cookie is this token. Returns its new cookie."""
        link = httpx.URL(owner.call("POST", "/api/me/links")["url"]).path
        cookies = {COOKIE: self.token}
        with httpx.Client(
            base_url=self.url, cookies=cookies, timeout=PATIENCE, trust_env=False
        ) as browser:
            form["csrfmiddlewaretoken"] = browser.get(link).cookies["csrftoken"]
            return browser.post(link, data=form).cookies[COOKIE]

    def another_device(self):
        """The same player with a new token, through a new recovery key."""
        key = self.call("POST", "/api/me/recovery")
        device = Client(self.url, self.call("POST", "/api/players/recover", key)["token"])
        self._devices.append(device)
        return device

    def sign_out(self, device):
        own_id = device.get("/api/me/devices")["devices"][0]["id"]
        self.call("DELETE", f"/api/me/devices/{own_id}")

    def connect(self, code, *, query="", headers=None, **options):
        """A socket from which nothing has been read yet."""
        url = f"ws{self.url.removeprefix('http')}/ws/rooms/{code}/{query}"
        self._sockets.append(Socket(url, self.headers | (headers or {}), **options))
        return self._sockets[-1]

    def join(self, code, **options):
        """A socket that has had its `hello` and its first State."""
        socket = self.connect(code, **options)
        socket.expect("hello")
        socket.expect("state")
        return socket

    def close(self):
        self.http.close()
        for each in (*self._sockets, *self._devices):
            each.close()


class Socket:
    """`frames` is all that has been read; `hello` and `state` are the newest of their kinds."""

    def __init__(self, url, headers=None, **options):
        defaults = {"open_timeout": PATIENCE, "close_timeout": 1, "ping_interval": None}
        defaults |= {"proxy": None, "max_queue": None}
        self.connection = connect(url, additional_headers=headers, **defaults | options).__enter__()
        self.frames = []
        self.hello = self.state = None
        self.seq = 0
        self._unclaimed = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def person(self):
        return self.hello["you"]["person"]

    def send(self, frame):
        """Sends a dict as JSON, and text or bytes as they are."""
        self.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def expect(self, type, where=None, timeout=PATIENCE, **fields):
        """Takes the oldest frame of this type (or types) that has these fields.

        Frames that it passes over are kept for later calls.
        """
        types = (type,) if isinstance(type, str) else type
        deadline = time.monotonic() + timeout
        position = 0
        while True:
            if position == len(self._unclaimed):
                try:
                    self._read(deadline)
                except TimeoutError:
                    raise TimeoutError(f"No {type} {fields} after {self.frames[-5:]}") from None
            frame = self._unclaimed[position]
            matches = frame["type"] in types and fields.items() <= frame.items()
            if matches and (where is None or where(frame)):
                return self._unclaimed.pop(position)
            position += 1

    def command(self, type, **fields):
        """Sends a command, with a new `id` and the newest `seq`, and returns its ack or error."""
        frame = {"type": type, "id": uuid.uuid4().hex}
        if type in GAME_COMMANDS:
            frame["seq"] = self.seq
        frame |= fields
        self.send(frame)
        return self.expect(("ack", "error"), id=frame["id"])

    def play(self, type, **fields):
        """A game command that must be accepted. Returns the State that it led to."""
        answer = self.command(type, **fields)
        assert answer["type"] == "ack", answer
        return self.reach(answer["seq"])

    def move(self, card, to, **fields):
        return self.play("move", card=card, to=to, **fields)

    def hand_over(self, watcher):
        """Offers the room to the watcher's socket, which accepts."""
        self.command("hand_over", person=watcher.person)
        assert watcher.command("answer_hand_over", accept=True)["type"] == "ack"
        watcher.expect("hello", role="host")

    def reach(self, seq, timeout=PATIENCE):
        """Reads until the newest State is at `seq` or later, and returns it."""
        deadline = time.monotonic() + timeout
        while self.state is None or self.state["seq"] < seq:
            self._read(deadline)
        return self.state

    def seen(self, type):
        return [frame for frame in self.frames if frame["type"] == type]

    def expect_close(self, timeout=PATIENCE):
        """Reads to the end. Returns the server's close code, or None if it sent none."""
        deadline = time.monotonic() + timeout
        try:
            while True:
                self._read(deadline)
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else None

    def close(self):
        self.connection.close()

    def _read(self, deadline):
        frame = json.loads(self.connection.recv(max(0, deadline - time.monotonic())))
        self.frames.append(frame)
        self._unclaimed.append(frame)
        if frame["type"] == "hello":
            self.hello = frame
        elif frame["type"] == "state" and frame["seq"] >= (self.state or frame)["seq"]:
            self.state = frame
            self.seq = frame["seq"]
