"""Hosts and watchers that reconnect and resend as the protocol says, and remember what they saw."""

import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from benchmarks.fanout.clients.sockets import ClientLoop, ClientSocket
from benchmarks.fanout.script import DEAL, scripted_events
from games import rules

GAME_EVENTS = 1000
RETRY_SECONDS = 0.25
# The protocol calls a socket dead after this much silence.
SILENCE_SECONDS = 10


class Script:
    """One game, which a room plays over and over. It knows the command and board of any seq."""

    def __init__(self, seed: int) -> None:
        events = list(islice(scripted_events(seed), GAME_EVENTS - 1))
        boards = [rules.deal(DEAL), *(event.arrival.node.board for event in events)]
        self._commands = [{"type": "deal", "deal": DEAL}, *(json.loads(e.command) for e in events)]
        self._boards = [board.to_data() for board in boards]
        self._packed_boards = [board.pack() for board in boards]

    def command(self, seq: int) -> bytes:
        """Its id is the seq that it should make."""
        fields = self._commands[(seq - 1) % GAME_EVENTS]
        return json.dumps(fields | {"id": str(seq), "seq": seq - 1}).encode()

    def board(self, seq: int) -> object:
        return self._boards[(seq - 1) % GAME_EVENTS]

    def packed_board(self, seq: int) -> str:
        return self._packed_boards[(seq - 1) % GAME_EVENTS]


@dataclass
class Totals:
    """What all the clients have counted, and how many more moves the hosts may send."""

    moves_left: int
    acknowledged: int = 0
    resent: int = 0
    reconnections: int = 0
    wrong_states: int = 0
    wrong_acks: int = 0
    errors: Counter[str] = field(default_factory=Counter)


class Watcher:
    """Keeps a socket open to one room, and holds the State with the highest seq."""

    def __init__(
        self,
        loop: ClientLoop,
        port: int,
        code: str,
        script: Script,
        totals: Totals,
        token: str | None = None,
    ) -> None:
        self.code = code
        self.script = script
        self.seq = 0
        self.board: object = None
        self._loop = loop
        self._port = port
        self._totals = totals
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._socket: ClientSocket | None = None
        self._joined = False
        self._reconnect_at = 0.0

    def check(self, now: float) -> None:
        """Reconnects if the socket has ended or been silent."""
        if now < self._reconnect_at:
            return
        if self._socket:
            self._disconnect()
        path = f"/ws/rooms/{self.code}/"
        self._socket = self._loop.add(ClientSocket(self._port, path, self._headers, self._receive))
        self._socket.on_end = self._disconnect
        self._reconnect_at = now + SILENCE_SECONDS

    def _disconnect(self) -> None:
        assert self._socket
        self._loop.drop([self._socket])
        self._socket, self._joined = None, False
        self._reconnect_at = time.monotonic() + RETRY_SECONDS
        self._totals.reconnections += 1

    def _receive(self, socket: ClientSocket, message: bytes, arrival: int) -> None:
        self._reconnect_at = time.monotonic() + SILENCE_SECONDS
        self._handle(json.loads(message))

    def _handle(self, frame: dict[str, Any]) -> None:
        if frame["type"] == "state":
            self._joined = True
            self._totals.wrong_states += frame["board"] != self.script.board(frame["seq"])
            if frame["seq"] >= self.seq:
                self.seq, self.board = frame["seq"], frame["board"]


class Host(Watcher):
    """Sends each command until it is answered, and then the next."""

    sent = acknowledged = 1
    """The seq that the newest such command makes."""
    gave_up = False
    _resend_at = 0.0

    @property
    def waiting(self) -> bool:
        return self.sent > self.acknowledged and not self.gave_up

    def check(self, now: float) -> None:
        super().check(now)
        if self._joined and not self.waiting:
            self._send_next()
        elif self._joined and now >= self._resend_at:
            self._totals.resent += 1
            self._send()

    def _disconnect(self) -> None:
        super()._disconnect()
        self._resend_at = 0

    def _handle(self, frame: dict[str, Any]) -> None:
        super()._handle(frame)
        if frame["type"] == "ack":
            self._totals.wrong_acks += frame["seq"] != int(frame["id"])
            if self.waiting and int(frame["id"]) == self.sent:
                self.acknowledged = self.sent
                self._totals.acknowledged += 1
                self._send_next()
        elif frame["type"] == "error":
            self._totals.errors[frame["error"] + " (unexpected)" * frame.get("unexpected", 0)] += 1
            self._resend_at = time.monotonic() + RETRY_SECONDS
            # The script is legal, so any other refusal means that the room has gone wrong.
            self.gave_up |= frame["error"] not in ("unavailable", "rate_limited")

    def _send_next(self) -> None:
        if self._totals.moves_left and not self.gave_up:
            self._totals.moves_left -= 1
            self.sent += 1
            self._send()

    def _send(self) -> None:
        assert self._socket
        self._resend_at = time.monotonic() + SILENCE_SECONDS
        # The next read finds out that the socket has ended.
        with suppress(ConnectionError):
            self._socket.send(self.script.command(self.sent))
