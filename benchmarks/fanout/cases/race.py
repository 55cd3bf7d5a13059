"""A full race with a crowd: how long a racer waits for an `ack`, and what a watcher is sent."""

import json
import time
from collections import Counter
from datetime import UTC, datetime
from typing import Any

from benchmarks.fanout.clients.sockets import BenchmarkFailed, ClientLoop, ClientSocket
from benchmarks.fanout.run import WARM_UP_MOVES, Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.script import DEAL, scripted_events
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, spreads, table
from games.limits.definitions import Limits

WATCHERS = 500
SECONDS = 8
QUIET_SECONDS, QUIET_MOVES_PER_SECOND = 3, 10
FLAT_OUT_SECONDS = 3
JOINING_AT_ONCE = 40
QUIET, RACING, FLAT_OUT = "A quiet room", "A move a second each", "Flat out"
SHORT_COUNTDOWN = {"FREECELL_LIMIT_RACE_COUNTDOWN_MILLISECONDS": "100"}
_BOARD = b'{"type":"race_board"'


class Player:
    """Plays a script at a steady rate, and times each `ack`."""

    def __init__(self, loop: ClientLoop, server: Product, path: str, token: str, seed: int) -> None:
        self.milliseconds: list[float] = []
        self.seq = 0
        self.is_waiting = False
        self._server = server
        self._script = scripted_events(seed)
        self._next = next(self._script)
        self._due = self._period = 0.0
        self._sent_at = 0
        self._socket = loop.add(ClientSocket(server.port, path, bearer(token), self._on_message))

    def begin(self, per_second: float, phase: float = 0) -> None:
        self.milliseconds, self._period = [], 1 / per_second
        self._due = time.monotonic() + phase * self._period

    def act(self, now: float) -> None:
        if not self.is_waiting and now >= self._due:
            self._due, self.is_waiting = max(self._due + self._period, now), True
            self._sent_at = time.time_ns()
            self._socket.send(self._next.command)
            self._next = next(self._script)

    def _on_message(self, client: ClientSocket, message: bytes, arrival: int) -> None:
        self._server.answer(client, message)
        if message.startswith(b'{"type":"state"'):
            self.seq = json.loads(message)["seq"]
        elif message.startswith(b'{"type":"ack"'):
            self.is_waiting = False
            self.milliseconds.append((arrival - self._sent_at) / 1e6)


class Crowd:
    """Counts what the sockets of the race's room are sent."""

    def __init__(self, loop: ClientLoop, server: Product, path: str) -> None:
        self.bytes: Counter[ClientSocket] = Counter()
        self._loop, self._server, self._path = loop, server, path
        self._boards: dict[ClientSocket, dict[bytes, bytes]] = {}

    def add(self, headers: list[dict[str, str]]) -> list[ClientSocket]:
        added = []
        for each in headers:
            self._loop.run(lambda: len(self._boards) - len(self.bytes) < JOINING_AT_ONCE)
            added.append(ClientSocket(self._server.port, self._path, each, self._on_message))
            self._boards[self._loop.add(added[-1])] = {}
        self._loop.run(lambda: len(self.bytes) == len(self._boards))
        return added

    def seqs(self, watcher: ClientSocket) -> list[int]:
        return sorted(json.loads(board)["state"]["seq"] for board in self._boards[watcher].values())

    def _on_message(self, client: ClientSocket, message: bytes, _arrival: int) -> None:
        self.bytes[client] += len(message)
        if message.startswith(_BOARD):
            # All before the State is the same for each board of one table.
            self._boards[client][message[: message.index(b'"state"')]] = message


def measure(run: Run) -> None:
    with serving(run.product(lambda: SHORT_COUNTDOWN)) as (server, loop):
        quiet_path, token = server.open_room()
        assert token
        quiet = Player(loop, server, quiet_path, token, seed=0)
        loop.run(lambda: quiet.seq > 0)
        play(loop, [quiet], QUIET_MOVES_PER_SECOND, WARM_UP_MOVES / QUIET_MOVES_PER_SECOND)
        run.samples.add(f"race/{QUIET}", play(loop, [quiet], QUIET_MOVES_PER_SECOND, QUIET_SECONDS))

        path, tables = start_race(loop, server)
        racers = [Player(loop, server, *each, seed=seed) for seed, each in enumerate(tables)]
        crowd = Crowd(loop, server, path)
        crowd.add([bearer(token) for _, token in tables])
        watchers = crowd.add([{}] * (run.watchers or WATCHERS))
        loop.run(lambda: all(racer.seq for racer in racers))
        play(loop, racers, 1, 1)
        rates = {
            RACING: (1, SECONDS),
            FLAT_OUT: (Limits().host_commands_per_second, FLAT_OUT_SECONDS),
        }
        for name, (per_second, seconds) in rates.items():
            before = crowd.bytes.copy()
            run.samples.add(f"race/{name}", play(loop, racers, per_second, seconds))
            most = max(crowd.bytes[watcher] - before[watcher] for watcher in watchers)
            run.samples.add(f"race bandwidth/{name}", [most / seconds / 1000])

        loop.idle(1.5)
        last = sorted(racer.seq for racer in racers)
        if any(crowd.seqs(watcher) != last for watcher in watchers):
            raise BenchmarkFailed("A watcher does not have the last board of every table.")


def report(samples: Samples) -> str:
    names = samples.under("race bandwidth/")
    rows = ([name, figure(samples.median(f"race bandwidth/{name}"))] for name in names)
    acks = spreads(samples, "race", "From a move to its `ack`, in a full race with watchers")
    return acks + table("What a race sends to each watcher", ["", "KB a second"], rows)


def play(loop: ClientLoop, players: list[Player], per_second: float, seconds: float) -> list[float]:
    for number, player in enumerate(players):
        player.begin(per_second, phase=number / len(players))
    loop.idle(seconds, *players)
    loop.run(lambda: not any(player.is_waiting for player in players))
    return [each for player in players for each in player.milliseconds]


def start_race(loop: ClientLoop, server: Product) -> tuple[str, list[tuple[str, str]]]:
    """The path of the room's socket, and that of each table with its racer's token."""

    def call(method: str, path: str, token: str | None, **body: object) -> Any:
        answer = server.http.request(method, path, headers=bearer(token), json=body or None)
        return answer.raise_for_status().json()

    path, host = server.open_room()
    opened = call("POST", f"/api/rooms/{path.split('/')[-2]}/races", host, deal=DEAL)
    race = f"/api/races/{opened['id']}"
    tokens = [call("POST", "/api/players", None)["token"] for _ in range(Limits().race_racers)]
    for token in tokens:
        call("POST", f"{race}/join", token)
    starts_at = datetime.fromisoformat(call("POST", f"{race}/start", host)["starts_at"])
    loop.run(lambda: datetime.now(UTC) > starts_at)
    return path, [(f"/ws/rooms/{call('GET', race, token)['table']}/", token) for token in tokens]


def bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
