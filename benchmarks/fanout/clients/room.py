"""A host and their watchers, as clients: the host plays, and the last watcher stops the clock."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks.fanout.clients.sockets import BenchmarkFailed, ClientLoop, ClientSocket
from benchmarks.fanout.script import ScriptedEvent, scripted_events
from benchmarks.fanout.servers import MeasuredServer
from games.identity.codes import new_token
from games.identity.credentials import COOKIE

MOVES_PER_SECOND = 4
# A small room plays faster, so that enough of its moves are timed.
SMALL_ROOM_MOVES_PER_SECOND = 20
# Fewer than the shortest listen queue among the servers, which is Daphne's 50.
JOINING_AT_ONCE = 40
# If a larger share of a State's stamps are a later frame's, they all count against the server.
MOST_LEFT_OUT = 0.01
# Every server's States begin like this, so the client need not parse JSON to follow them.
_STATE = b'{"type":"state","seq":'
_TYPE = b'"type":"'


class Room:
    """The sockets of one room. Its host plays a script, and each move is timed."""

    def __init__(
        self,
        loop: ClientLoop,
        server: MeasuredServer,
        script: Iterator[ScriptedEvent] | None = None,
    ) -> None:
        self.path, self.token = server.open_room()
        self.watchers: list[ClientSocket] = []
        self.milliseconds: list[float] = []
        """For each move, from the host's command to the last watcher."""
        self.received: Counter[bytes] = Counter()
        """How many frames of each other type have come, on all sockets together."""
        self.refused: int | None = None
        """Counts the moves sent again after `unavailable`. While it is None, one is a failure."""
        self._loop = loop
        self._server = server
        self._script = script or scripted_events()
        self._next = next(self._script)
        self._played: ScriptedEvent | None = None
        self._joining = self._awaited = 0
        self._sent_at = self._last_arrival = 0
        self._late_stamps: list[int] = []
        self._moves_left = 0
        self._due = self._period = 0.0
        self.connect_host()

    @property
    def code(self) -> str:
        return self.path.split("/")[-2]

    @property
    def played(self) -> ScriptedEvent:
        assert self._played
        return self._played

    def fill(self, watchers: int, *, named: bool = False, at_once: int = JOINING_AT_ONCE) -> None:
        """Returns when each of the new watchers has a board."""
        for _ in range(watchers):
            self._loop.run(lambda: self._joining < at_once)
            self.watchers.append(self._connect(self._guest() if named else {}))
        self._loop.run(lambda: not self._joining)

    def empty(self) -> None:
        self._loop.drop(self.watchers)
        self.watchers = []

    def close(self) -> None:
        self.empty()
        self._loop.drop([self.host])

    def connect_host(self) -> None:
        self.host = self._connect({"Authorization": f"Bearer {self.token}"} if self.token else {})
        self._loop.run(lambda: not self._joining)

    def begin(self, moves: int, per_second: float = MOVES_PER_SECOND) -> None:
        """The host will play whenever the loop lets this room act."""
        self.milliseconds = []
        self._moves_left, self._period = moves, 1 / per_second
        self._due = time.monotonic()

    def finished(self) -> bool:
        return not (self._moves_left or self._awaited)

    def play(self, moves: int, per_second: float = MOVES_PER_SECOND) -> list[float]:
        self.begin(moves, per_second)
        self._loop.run(self.finished, self, allow=moves / per_second)
        return self.milliseconds

    def play_until(self, is_over: Callable[[], bool]) -> list[float]:
        """Plays on beside some other load, and counts the moves that are refused."""
        self.refused = 0
        self.begin(sys.maxsize, SMALL_ROOM_MOVES_PER_SECOND)
        self._loop.run(is_over, self)
        self.stop()
        return self.milliseconds

    def stop(self) -> None:
        self._moves_left = 0
        self._loop.run(self.finished)

    def act(self, now: float) -> None:
        """A move waits for the last to arrive, so a slow server is not also charged for a queue."""
        if self._moves_left and not self._awaited and now >= self._due:
            self._moves_left -= 1
            self._due = max(self._due + self._period, now)
            self._played = self._next
            self._awaited = len(self.watchers)
            command = self._server.command_for(self._played)
            self._sent_at = time.time_ns()
            self.host.send(command)
            self._next = next(self._script)

    def check_boards(self) -> None:
        """Every watcher must hold the board that the rules give for the moves played."""
        right = json.loads(self.played.state)
        for state in {watcher.state for watcher in self.watchers}:
            held, _ = json.JSONDecoder().raw_decode(state[state.index(_STATE) :].decode())
            if (held["seq"], held["board"]) != (right["seq"], right["board"]):
                raise BenchmarkFailed(f"A watcher of {self._server.name} has the wrong board.")

    def _guest(self) -> dict[str, str]:
        """What a browser sends that has opened the room's page."""
        origin = f"http://127.0.0.1:{self._server.port}"
        return {"Cookie": f"{COOKIE}={new_token()}", "Origin": origin}

    def _connect(self, headers: dict[str, str]) -> ClientSocket:
        self._joining += 1
        return self._loop.add(ClientSocket(self._server.port, self.path, headers, self._on_message))

    def _on_message(self, client: ClientSocket, message: bytes, arrival: int) -> None:
        if (start := message.find(_STATE, 0, 40)) < 0:
            self.received[message.partition(_TYPE)[2].partition(b'"')[0]] += 1
            if self.refused is not None and b'"error":"unavailable"' in message:
                self.refused += 1
                client.send(self.played.command)
            else:
                self._server.answer(client, message)
            return
        start += len(_STATE)
        before, client.seq = client.seq, int(message[start : message.index(b",", start)])
        client.state = message
        if not before:
            self._joining -= 1
        elif client is not self.host and self._played and before < self._played.seq <= client.seq:
            if client.is_stamped_late:
                self._late_stamps.append(arrival)
            else:
                self._last_arrival = max(self._last_arrival, arrival)
            self._awaited -= 1
            if not self._awaited:
                self._stop_the_clock()

    def _stop_the_clock(self) -> None:
        """A few watchers read a ping with the State, and their time would be the ping's."""
        if len(self._late_stamps) > len(self.watchers) * MOST_LEFT_OUT:
            self._last_arrival = max(self._last_arrival, *self._late_stamps)
        self._late_stamps.clear()
        self.milliseconds.append((self._last_arrival - self._sent_at) / 1e6)
