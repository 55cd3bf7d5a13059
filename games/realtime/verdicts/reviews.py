"""The reviews that this process is working on.

All progress is in the stored findings, so whichever process is polled next carries on: after a
restart, or when the game has grown.
"""

import asyncio
import time
from contextlib import suppress

from games.protocol.refusals import Refusal
from games.queries.solver.findings import NodePosition
from games.realtime.tasks import spawn
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore

# A review that nobody has asked about for this long rests until somebody does.
INTEREST_SECONDS = 300.0
PAUSE_SECONDS = 0.001


class Reviews:
    """Solves every position of the games whose review somebody is waiting for."""

    def __init__(self, store: VerdictStore) -> None:
        self._store = store
        self._running: dict[str, asyncio.Task[None]] = {}
        self._asked_at: dict[str, float] = {}
        self._one_at_a_time = asyncio.Lock()

    def carry_on(self, game: str) -> None:
        self._asked_at[game] = time.monotonic()
        if game not in self._running:
            self._running[game] = spawn(self._review(game))

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _review(self, game: str) -> None:
        try:
            with suppress(Refusal):
                after = -1
                while positions := await self._store.unsolved(game, after=after):
                    for position in positions:
                        if time.monotonic() - self._asked_at[game] > INTEREST_SECONDS:
                            return
                        await self._solve(position)
                    after = positions[-1].node
                await self._store.flush()
        finally:
            del self._running[game], self._asked_at[game]

    async def _solve(self, position: NodePosition) -> None:
        async with self._one_at_a_time:
            # A lost line needs no solver, and would otherwise keep the event loop spinning.
            await asyncio.sleep(PAUSE_SECONDS)
            await self._store.background_pacer.wait()
            await self._store.solve(position, Urgency.REVIEW, position.game)
