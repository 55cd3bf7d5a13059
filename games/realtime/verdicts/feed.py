"""Telling a room's watchers, and never its host, whether the game can still be won.

Of the processes that have watchers of a room, one does the solving and tells the others. If they
hear nothing, they look for themselves.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from games.protocol.frames import State, VerdictGiven
from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.queries.findings import NodePosition
from games.realtime.cluster.messages import Judged
from games.realtime.tasks import spawn
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, Connections
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.history import Strip
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import Judge

# About as long as the move took to write, so that it has arrived before the verdict sets out.
PAUSE_SECONDS_PER_SOCKET = 0.000012
# How long an older position may keep a newer one waiting.
LINGER_SECONDS = 0.25
TRUST_SECONDS = 3.0
RETRY_SECONDS = 1.0
# Reading a game takes some 5 µs an event, so surveys fill under 1% of a core.
REST_SECONDS_PER_EVENT = 0.001


class VerdictFeed:
    def __init__(
        self,
        room_id: int,
        state: State,
        connections: Connections,
        broadcast: Broadcast,
        judge: Judge,
        publish: Callable[[Judged], None],
        is_ours: Callable[[], bool],
    ) -> None:
        """`is_ours` says whether this is the process that does the solving."""
        self._room_id = room_id
        self._state = state
        self._connections = connections
        self._broadcast = broadcast
        self._judge = judge
        self._publish = publish
        self._is_ours = is_ours
        self._on = False
        self._strip = Strip(state.game)
        self._has_gaps = False
        self._news = asyncio.Event()
        self._commenting: asyncio.Task[None] | None = None
        self._filling: asyncio.Task[None] | None = None

    def follow(self, state: State, *, on: bool) -> None:
        """Call it when the board, the room's setting or the audience has changed."""
        if state.seq != self._state.seq:
            self._news.set()
        if state.game != self._state.game:
            self.stop()
            self._strip, self._has_gaps = Strip(state.game), False
        if on and not self._on and self._strip.spans:
            self._broadcast.post(self._strip.frame(state.seq), "watcher")
        self._state, self._on = state, on
        self._work()

    def greet(self, connection: Connection) -> None:
        if self._on and connection.place == "watcher":
            connection.send_buffer.send(self._strip.frame(self._state.seq))

    def hear(self, note: Judged) -> None:
        if self._on and note.game == self._state.game and note.seq <= self._state.seq:
            self._tell(note.seq, note.verdict)
            self._news.set()

    def stop(self) -> None:
        for task in filter(None, (self._commenting, self._filling)):
            task.cancel()
        self._commenting = self._filling = None

    def _work(self) -> None:
        if not (self._on and self._connections.any_at("watcher")):
            self._has_gaps |= self._filling is not None and not self._filling.done()
            self.stop()
            return
        if self._strip.seq < self._state.seq and _is_over(self._commenting):
            self._commenting = spawn(self._comment())
        if self._has_gaps and _is_over(self._filling):
            self._filling = spawn(self._fill())

    def _tell(self, seq: int, verdict: Verdict) -> None:
        before = self._strip
        if seq <= before.seq:
            return
        self._strip = before.extended(seq, verdict)
        self._broadcast.post(
            EncodedFrames.of(VerdictGiven(seq=seq, verdict=verdict), "verdict"), "watcher"
        )
        is_deal = seq == self._state.seq and self._state.last.kind == "deal"
        # A position that was unknown is winnable after all if this one is.
        clears_doubt = (before.verdict, verdict) == ("unknown", "winnable")
        self._has_gaps |= clears_doubt or not (is_deal or (before.spans and seq == before.seq + 1))
        self._work()

    async def _comment(self) -> None:
        while self._strip.seq < self._state.seq:
            await self._broadcast.drained()
            await asyncio.sleep(len(self._connections) * PAUSE_SECONDS_PER_SOCKET)
            try:
                if self._is_ours() or not await self._leave_to_others(self._state):
                    await self._judge_newest(self._state)
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)

    async def _leave_to_others(self, state: State) -> bool:
        """False when the verdict has not come in time."""
        self._news.clear()
        if self._strip.seq < state.seq - 1 or not self._strip.spans:
            # It may have been given before anyone here was listening.
            known = await self._judge.look_up(state.game, state.last.node)
            if found := known.get(state.last.node):
                self._tell(state.seq, found.solution.verdict)
        with suppress(TimeoutError):
            async with asyncio.timeout(TRUST_SECONDS):
                while self._strip.seq < state.seq == self._state.seq:
                    await self._news.wait()
                    self._news.clear()
                return True
        return False

    async def _judge_newest(self, state: State) -> None:
        spot = NodePosition(
            state.game, state.last.node, state.last.parent, state.board.to_rules().pack()
        )
        judging = self._judge.judge(spot, Urgency.LIVE, self._room_id)
        try:
            while not judging.done() and state.seq == self._state.seq:
                await asyncio.wait([judging], timeout=LINGER_SECONDS)
        finally:
            judging.cancel()
        if not judging.cancelled():
            verdict = judging.result().verdict
            self._tell(state.seq, verdict)
            self._publish(Judged(game=state.game, seq=state.seq, verdict=verdict))

    async def _fill(self) -> None:
        """Judges what was played while nobody watched, or too fast to keep up with."""
        while self._has_gaps:
            try:
                await self._fill_once()
            except Refusal:
                self._has_gaps = True
                await asyncio.sleep(RETRY_SECONDS)

    async def _fill_once(self) -> None:
        self._has_gaps = False
        survey = await self._judge.survey(self._state.game)
        strip = self._strip.corrected(survey.spans())
        if strip.spans != self._strip.spans:
            self._strip = strip
            self._broadcast.post(strip.frame(self._state.seq), "watcher")
        # Later positions are `_comment`'s, and would be solved twice.
        past = {stop.node for stop in survey.stops if stop.seq <= self._strip.seq}
        for spot in (spot for spot in survey.without(survey.verdicts()) if spot.node in past):
            self._has_gaps = True
            if not self._is_ours():
                await asyncio.sleep(RETRY_SECONDS)
                break
            await self._judge.judge(spot, Urgency.STRIP, self._room_id)
        await asyncio.sleep(LINGER_SECONDS + len(survey.stops) * REST_SECONDS_PER_EVENT)


def _is_over(task: asyncio.Task[None] | None) -> bool:
    return task is None or task.done()
