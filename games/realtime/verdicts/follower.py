"""Keeping up with a board in play: a room's, or one table of a race."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from games.protocol.frames import State
from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.queries.verdicts.positions import NodePosition, StoredVerdict
from games.realtime.tasks import SingleTask
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore

# A room whose moves come closer together than this is paced while the server is busy.
RAPID_SECONDS = 0.5
RETRY_SECONDS = 1.0


class SolverShare:
    """Gives the boards of one deal in a room one quick and one deep search at a time, in rotation.

    So a race has a room's share of the solver, and a hard table holds up no easy one.
    """

    def __init__(self, store: VerdictStore, room_id: int, *, pause_seconds: float = 0) -> None:
        self.store = store
        self.asker = Asker(Urgency.LIVE, room_id)
        self.pause_seconds = pause_seconds
        self.quick, self.deep = asyncio.Lock(), asyncio.Lock()
        self.win: StoredVerdict | None = None
        """The newest win of any of the boards, which is the nearest for one that has none yet."""
        self.is_rapid = False
        self._moved_at = float("-inf")

    def note_move(self) -> None:
        now = time.monotonic()
        self._moved_at, self.is_rapid = now, now - self._moved_at < RAPID_SECONDS


async def _always(_: State) -> bool:
    return True


class BoardFollower:
    """Tells the verdict on one game's newest position, and skips those that it is too slow for."""

    def __init__(
        self,
        state: State,
        share: SolverShare,
        tell: Callable[[State, Verdict], None],
        is_wanted: Callable[[], bool],
        needs_search: Callable[[State], Awaitable[bool]] = _always,
    ) -> None:
        """`needs_search` is asked before each search, and may wait for another source first."""
        self._state = state
        self._share = share
        self._tell = tell
        self._is_wanted = is_wanted
        self._needs_search = needs_search
        self._searched_seq = self._told_seq = 0
        self._undecided: State | None = None
        self._win: StoredVerdict | None = None
        self._quick, self._deep = SingleTask(self._search_quickly), SingleTask(self._search_deeply)

    def follow(self, state: State) -> None:
        if state.seq > self._state.seq:
            self._state = state
            self._share.note_move()
        self.resume()

    def resume(self) -> None:
        """Call it when a verdict may have become wanted."""
        if self._searched_seq < self._state.seq and self._is_wanted():
            self._quick.start()
        if self._undecided and self._is_wanted():
            self._deep.start()

    def stop(self) -> None:
        self._quick.cancel()
        self._deep.cancel()

    async def _search_quickly(self) -> None:
        while self._searched_seq < self._state.seq and self._is_wanted():
            async with self._share.quick:
                if self._share.is_rapid:
                    # The moves made during this wait cost nothing: only the newest is solved.
                    await self._share.store.pacer.turn()
                if await self._needs_search(asked := self._state):
                    await self._search_newest()
                    await asyncio.sleep(self._share.pause_seconds)
                else:
                    self._searched_seq = asked.seq

    async def _search_newest(self) -> None:
        state = self._state
        if (found := await self._solve(state, deep=False)) is None:
            return
        self._searched_seq = state.seq
        self._undecided = None if found.is_decided else state
        # A board that must wait for another's deep search is unclear meanwhile.
        if found.is_decided or (self._share.deep.locked() and not self._deep.is_running):
            self._told(state, found.verdict)
        self.resume()

    async def _search_deeply(self) -> None:
        while self._undecided and self._is_wanted():
            async with self._share.deep:
                if self._undecided is not self._state and self._share.store.pacer.is_busy():
                    # A busy server spends no long search on a position that the game has left.
                    self._undecided = None
                if (state := self._undecided) and (found := await self._solve(state, deep=True)):
                    if self._undecided is state:
                        self._undecided = None
                    self._told(state, found.verdict)

    async def _solve(self, state: State, *, deep: bool) -> StoredVerdict | None:
        """Gives nothing if it must be asked again: the solver refused, or nobody may be told."""
        share = self._share
        try:
            found = await share.store.solve(
                NodePosition.of(state), share.asker, nearby=self._win or share.win, deep=deep
            )
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)
            return None
        if found.packed_line:
            self._win = share.win = found
        return found if self._is_wanted() else None

    def _told(self, state: State, verdict: Verdict) -> None:
        if state.seq >= self._told_seq:
            self._told_seq = state.seq
            self._tell(state, verdict)
