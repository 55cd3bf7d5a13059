"""Writing the same bytes to every socket of a room, moves before anything else."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from games import metrics
from games.realtime.frame import Frame
from games.realtime.seats import Place, Seat, Seats
from games.realtime.tasks import spawn

# About 2 ms of writes. The loop gets a turn after each, so a big room cannot stall a small one.
BATCH = 256
MOST_WAITING_STATES = 16


@dataclass(slots=True)
class _NewState:
    seq: int
    frame: Frame
    since: float


@dataclass(eq=False, slots=True)
class _Parcel:
    frame: Frame
    places: tuple[Place, ...]
    seats: list[Seat]
    """Those present when it was posted. Later ones were greeted with its news."""
    sent: int = 0


class Broadcast:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._states: deque[_NewState] = deque(maxlen=MOST_WAITING_STATES)
        self._parcels: deque[_Parcel] = deque()
        self._pump: asyncio.Task[None] | None = None

    def state(self, seq: int, frame: Frame) -> None:
        self._states.append(_NewState(seq, frame, time.perf_counter()))
        # The host does not queue behind the crowd.
        _show(self._seats.at("host"), seq, seq, frame, frame)
        self._start()

    def post(self, frame: Frame, *places: Place) -> None:
        """Sends any other frame, in the gaps between States."""
        if not (seats := self._seats.at(*places)):
            return
        for waiting in self._parcels:
            if frame.slot and (waiting.frame.slot, waiting.places) == (frame.slot, places):
                self._parcels.remove(waiting)
                # Go on from where it was, or an overloaded room's last seats are never reached.
                seats = seats[waiting.sent :] + seats[: waiting.sent]
                break
        self._parcels.append(_Parcel(frame, places, seats))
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
        together = Frame(b"".join(state.frame.data for state in states), newest.frame.slot)
        seats = self._seats.at("overlay", "watcher")
        for start in range(0, len(seats), BATCH):
            if start:
                await asyncio.sleep(0)
            _show(seats[start : start + BATCH], oldest.seq, newest.seq, together, newest.frame)
        metrics.FAN_OUT_SECONDS.observe(time.perf_counter() - oldest.since)

    def _send_batch(self, parcel: _Parcel) -> None:
        for seat in parcel.seats[parcel.sent : parcel.sent + BATCH]:
            # A hand-over may have changed the seat's place since.
            if seat.place in parcel.places:
                seat.outlet.send(parcel.frame)
        parcel.sent += BATCH
        if parcel.sent >= len(parcel.seats):
            self._parcels.popleft()


def _show(seats: list[Seat], oldest: int, newest: int, together: Frame, alone: Frame) -> None:
    """The fast path. A newcomer was greeted with some of these States, and gets none twice."""
    for seat in seats:
        if seat.seq < newest:
            seat.outlet.send(together if seat.seq < oldest else alone)
            seat.seq = newest
