"""Writing the same bytes to every socket of a room."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from games import metrics
from games.realtime.tasks import SingleTask
from games.realtime.transport.batches import BATCH, EncodedState, NewStates
from games.realtime.transport.connections import Connection, Connections, Group
from games.realtime.transport.encoding import EncodedFrames

# Up to this many sockets are written at once, since starting a task would cost as much.
SMALL_AUDIENCE = 32
MAX_WAITING_STATES = 16


@dataclass(eq=False, slots=True)
class _PendingFrames:
    frames: EncodedFrames
    roles: tuple[Group, ...]
    connections: list[Connection]
    """Those present when it was posted. Later arrivals find its news in their greeting."""
    sent: int = 0


class Broadcast:
    """Sends frames to a room's connections in batches. A State overtakes any other frame."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._states: deque[EncodedState] = deque(maxlen=MAX_WAITING_STATES)
        self._waiting_since = 0.0
        self._pending: deque[_PendingFrames] = deque()
        self._sending = SingleTask(self._run)

    def send_state(self, state: EncodedState) -> None:
        since = time.perf_counter()
        alone = NewStates([state])
        if self._can_write_at_once():
            for batch in self._connections.batches:
                batch.write(alone)
            self._write_to_host(alone)
            metrics.FAN_OUT_SECONDS.observe(time.perf_counter() - since)
            return
        # The host does not queue behind the crowd.
        self._write_to_host(alone)
        if not self._states:
            self._waiting_since = since
        self._states.append(state)
        self._sending.start()

    def post(self, frames: EncodedFrames, *roles: Group, racers: bool = False) -> None:
        """Sends any other frame, in the gaps between States. `racers` includes those who race."""
        connections = self._connections.at(*roles)
        self.post_to(frames, [each for each in connections if racers or not each.racing], roles)

    def post_to(
        self, frames: EncodedFrames, connections: list[Connection], roles: tuple[Group, ...] = ()
    ) -> None:
        """With `roles`, it replaces a frame with the same key that is still waiting for them."""
        if not connections:
            return
        if self._can_write_at_once():
            for connection in connections:
                connection.send_buffer.send(frames)
            return
        for older in self._pending:
            if roles and frames.key and (older.frames.key, older.roles) == (frames.key, roles):
                self._pending.remove(older)
                # Go on from where it was, or an overloaded room's last sockets are never reached.
                connections = connections[older.sent :] + connections[: older.sent]
                break
        self._pending.append(_PendingFrames(frames, roles, connections))
        self._sending.start()

    async def drained(self) -> None:
        await self._sending.wait()

    def stop(self) -> None:
        self._sending.cancel()

    def _can_write_at_once(self) -> bool:
        return not self._sending.is_running and len(self._connections) <= SMALL_AUDIENCE

    def _write_to_host(self, states: NewStates) -> None:
        for connection in self._connections.at("host"):
            states.send_to(connection)

    async def _run(self) -> None:
        while self._states or self._pending:
            if self._states:
                await self._send_states()
            else:
                self._send_batch(self._pending[0])
                await asyncio.sleep(0)

    async def _send_states(self) -> None:
        states, since = NewStates(list(self._states)), self._waiting_since
        self._states.clear()
        for number, batch in enumerate(self._connections.batches):
            if number:
                await asyncio.sleep(0)
            batch.write(states)
        metrics.FAN_OUT_SECONDS.observe(time.perf_counter() - since)

    def _send_batch(self, pending: _PendingFrames) -> None:
        for connection in pending.connections[pending.sent : pending.sent + BATCH]:
            # A hand-over may have changed the connection's role since.
            if connection.role in (*pending.roles, "overlay") or not pending.roles:
                connection.send_buffer.send(pending.frames)
        pending.sent += BATCH
        if pending.sent >= len(pending.connections):
            self._pending.popleft()
