"""Telling a room's watchers, and never its host, whether the game can still be won.

Of the processes that have watchers of a room, one does the solving and tells the others. If they
hear nothing, they look for themselves.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from games.protocol.frames import State, VerdictGiven
from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.queries.solver.findings import NodePosition
from games.realtime.cluster.messages import Judged
from games.realtime.tasks import spawn
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, Connections, Group
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.history import VerdictHistory
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore

JUDGED_FOR: tuple[Group, ...] = ("watcher", "overlay_verdict")

# About as long as the move took to write, so that it has arrived before the verdict sets out.
PAUSE_SECONDS_PER_SOCKET = 0.000012
# How long an older position may keep a newer one waiting.
LINGER_SECONDS = 0.25
# A room whose moves come closer together than this is paced while the server is busy.
RAPID_SECONDS = 0.5
TRUST_SECONDS = 3.0
RETRY_SECONDS = 1.0
# Reading a game takes some 5 µs an event, so analyses fill under 1% of a core.
REST_SECONDS_PER_EVENT = 0.001


class VerdictFeed:
    """Sends a room's watchers the verdict on each new position, and the history of verdicts."""

    def __init__(
        self,
        room_id: int,
        state: State,
        connections: Connections,
        broadcast: Broadcast,
        store: VerdictStore,
        publish: Callable[[Judged], None],
        is_ours: Callable[[], bool],
    ) -> None:
        """`is_ours` says whether this is the process that does the solving."""
        self.room_id = room_id
        self._state = state
        self._connections = connections
        self._broadcast = broadcast
        self.store = store
        self._publish = publish
        self._is_ours = is_ours
        self.on = False
        self._history = VerdictHistory(state.game)
        self._has_gaps = False
        self._moved_at, self._is_rapid = 0.0, False
        self._changed = asyncio.Event()
        self._following: asyncio.Task[None] | None = None
        self._filling: asyncio.Task[None] | None = None

    def follow(self, state: State, *, on: bool) -> None:
        """Call it when the board, the room's setting or the audience has changed."""
        if state.seq != self._state.seq:
            now = time.monotonic()
            self._moved_at, self._is_rapid = now, now - self._moved_at < RAPID_SECONDS
            self._changed.set()
        if state.game != self._state.game:
            self.stop()
            self._history, self._has_gaps = VerdictHistory(state.game), False
        if on and not self.on and self._history.spans:
            self._broadcast.post(self._history.frame(state.seq), *JUDGED_FOR)
        self._state, self.on = state, on
        self._work()

    def greet(self, connection: Connection) -> None:
        if self.on and any(group in JUDGED_FOR for group in connection.groups):
            connection.send_buffer.send(self._history.frame(self._state.seq))

    def receive(self, message: Judged) -> None:
        if self.on and message.game == self._state.game and message.seq <= self._state.seq:
            self._send(message.seq, message.verdict)
            self._changed.set()

    def stop(self) -> None:
        for task in filter(None, (self._following, self._filling)):
            task.cancel()
        self._following = self._filling = None

    def _work(self) -> None:
        if not (self.on and self._connections.any_at(*JUDGED_FOR)):
            self._has_gaps |= self._filling is not None and not self._filling.done()
            self.stop()
            return
        if self._history.last_seq < self._state.seq and _is_over(self._following):
            self._following = spawn(self._follow_game())
        if self._has_gaps and _is_over(self._filling):
            self._filling = spawn(self._fill())

    def _send(self, seq: int, verdict: Verdict) -> None:
        before = self._history
        if seq <= before.last_seq:
            return
        self._history = before.extended(seq, verdict)
        self._broadcast.post(
            EncodedFrames.of(VerdictGiven(seq=seq, verdict=verdict), "verdict"), *JUDGED_FOR
        )
        is_deal = seq == self._state.seq and self._state.last.kind == "deal"
        # A position that was unknown is winnable after all if this one is.
        clears_doubt = (before.verdict, verdict) == ("unknown", "winnable")
        self._has_gaps |= clears_doubt or not (
            is_deal or (before.spans and seq == before.last_seq + 1)
        )
        self._work()

    async def _follow_game(self) -> None:
        while self._history.last_seq < self._state.seq:
            if self._is_rapid:
                # The moves made during this wait cost nothing: only the newest is solved.
                await self.store.live_pacer.wait()
            await self._broadcast.drained()
            await asyncio.sleep(len(self._connections) * PAUSE_SECONDS_PER_SOCKET)
            try:
                if self._is_ours() or not await self._leave_to_others(self._state):
                    await self._solve_newest(self._state)
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)

    async def _leave_to_others(self, state: State) -> bool:
        """False when the verdict has not come in time."""
        self._changed.clear()
        if self._history.last_seq < state.seq - 1 or not self._history.spans:
            # It may have been given before anyone here was listening.
            [found] = await self.store.look_up(state.game, state.last.node)
            if found:
                self._send(state.seq, found.verdict)
        with suppress(TimeoutError):
            async with asyncio.timeout(TRUST_SECONDS):
                while self._history.last_seq < state.seq == self._state.seq:
                    await self._changed.wait()
                    self._changed.clear()
                return True
        return False

    async def _solve_newest(self, state: State) -> None:
        position = NodePosition.of(state)
        solving = self.store.solve(position, Urgency.LIVE, self.room_id)
        try:
            # A paced room keeps its place: it would move on before any answer came.
            while not solving.done() and (
                state.seq == self._state.seq or (self._is_rapid and self.store.load.is_high())
            ):
                await asyncio.wait([solving], timeout=LINGER_SECONDS)
        finally:
            solving.cancel()
        if not solving.cancelled():
            verdict = solving.result().verdict
            self._send(state.seq, verdict)
            self._publish(Judged(game=state.game, seq=state.seq, verdict=verdict))

    async def _fill(self) -> None:
        """Solves what was played while nobody watched, or too fast to keep up with."""
        while self._has_gaps:
            try:
                await self._fill_once()
            except Refusal:
                self._has_gaps = True
                await asyncio.sleep(RETRY_SECONDS)

    async def _fill_once(self) -> None:
        await self.store.analysis_pacer.wait()
        self._has_gaps = False
        analysis = await self.store.analyse(self._state.game)
        history = self._history.corrected(analysis.spans())
        if history.spans != self._history.spans:
            self._history = history
            self._broadcast.post(history.frame(self._state.seq), *JUDGED_FOR)
        # Later positions are `_follow_game`'s, and would be solved twice.
        past = {event.node for event in analysis.events if event.seq <= self._history.last_seq}
        for position in (
            position for position in analysis.without(analysis.verdicts()) if position.node in past
        ):
            self._has_gaps = True
            if not self._is_ours():
                await asyncio.sleep(RETRY_SECONDS)
                break
            await self.store.background_pacer.wait()
            await self.store.solve(position, Urgency.HISTORY, self.room_id)
        await asyncio.sleep(LINGER_SECONDS + len(analysis.events) * REST_SECONDS_PER_EVENT)


def _is_over(task: asyncio.Task[None] | None) -> bool:
    return task is None or task.done()
