"""Writing the same bytes to every socket of a room, moves before anything else."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from games import metrics
from games.realtime.tasks import spawn
from games.realtime.transport.connections import Connection, Connections, Place
from games.realtime.transport.encoding import EncodedFrames

# About 2 ms of writes. The loop gets a turn after each, so a big room cannot stall a small one.
BATCH = 256
MOST_WAITING_STATES = 16


@dataclass(slots=True)
class _NewState:
    seq: int
    frame: EncodedFrames
    since: float


@dataclass(eq=False, slots=True)
class _PendingBroadcast:
    frame: EncodedFrames
    places: tuple[Place, ...]
    connections: list[Connection]
    """Those present when it was posted. Later ones were greeted with its news."""
    sent: int = 0


class Broadcast:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._states: deque[_NewState] = deque(maxlen=MOST_WAITING_STATES)
        self._parcels: deque[_PendingBroadcast] = deque()
        self._pump: asyncio.Task[None] | None = None

    def state(self, seq: int, frame: EncodedFrames) -> None:
        self._states.append(_NewState(seq, frame, time.perf_counter()))
        # The host does not queue behind the crowd.
        _show(self._connections.at("host"), seq, seq, frame, frame)
        self._start()

    def post(self, frame: EncodedFrames, *places: Place) -> None:
        """Sends any other frame, in the gaps between States."""
        if not (connections := self._connections.at(*places)):
            return
        for waiting in self._parcels:
            if frame.slot and (waiting.frame.slot, waiting.places) == (frame.slot, places):
                self._parcels.remove(waiting)
                # Go on from where it was, or an overloaded room's last seats are never reached.
                connections = connections[waiting.sent :] + connections[: waiting.sent]
                break
        self._parcels.append(_PendingBroadcast(frame, places, connections))
        self._start()

    async def drained(self) -> None:
        if self._pump:
            await asyncio.wait([self._pump])

    def stop(self) -> None:
        if self._pump:
            self._pump.cancel()

    def _start(self) -> None:
        self._pump = self._pump or spawn(self._run())

    async def _run(self) -> None:
        try:
            while self._states or self._parcels:
                if self._states:
                    await self._send_states()
                else:
                    self._send_batch(self._parcels[0])
                    await asyncio.sleep(0)
        finally:
            self._pump = None

    async def _send_states(self) -> None:
        """States that piled up during the last round share one write."""
        states = list(self._states)
        self._states.clear()
        oldest, newest = states[0], states[-1]
        together = EncodedFrames(b"".join(state.frame.data for state in states), newest.frame.slot)
        connections = self._connections.at("overlay", "watcher")
        for start in range(0, len(connections), BATCH):
            if start:
                await asyncio.sleep(0)
            _show(
                connections[start : start + BATCH], oldest.seq, newest.seq, together, newest.frame
            )
        metrics.FAN_OUT_SECONDS.observe(time.perf_counter() - oldest.since)

    def _send_batch(self, parcel: _PendingBroadcast) -> None:
        for connection in parcel.connections[parcel.sent : parcel.sent + BATCH]:
            # A hand-over may have changed the seat's place since.
            if connection.place in parcel.places:
                connection.send_buffer.send(parcel.frame)
        parcel.sent += BATCH
        if parcel.sent >= len(parcel.connections):
            self._parcels.popleft()


def _show(
    connections: list[Connection],
    oldest: int,
    newest: int,
    together: EncodedFrames,
    alone: EncodedFrames,
) -> None:
    """The fast path. A newcomer was greeted with some of these States, and gets none twice."""
    for connection in connections:
        if connection.seq < newest:
            connection.send_buffer.send(together if connection.seq < oldest else alone)
            connection.seq = newest
