"""The reviews that this process is working on.

All progress is stored, so whichever process is polled next carries on: after a restart, or when
the game has grown.
"""

import asyncio
import time
from contextlib import suppress

from games.actions.verdicts.storing import store_shortcuts
from games.protocol.refusals import Refusal
from games.queries.verdicts.positions import unsolved_positions
from games.queries.verdicts.reviews import line_to_shorten, positions_without_choices
from games.realtime.tasks import spawn
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import STORED_AT_ONCE, VerdictStore, long_reads, writes

# A review that nobody has asked about for this long rests until somebody does.
INTEREST_SECONDS = 300.0
PAUSE_SECONDS = 0.001


class _Unwanted(Exception):
    """Nobody has asked about the review for a long time."""


class Reviews:
    """Works on the games whose review somebody waits for: verdicts, shorter ways, then choices."""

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
        store, asker = self._store, Asker(Urgency.REVIEW, game)
        try:
            with suppress(Refusal, _Unwanted):
                after = -1
                while positions := await long_reads.run(
                    unsolved_positions, game, after, STORED_AT_ONCE
                ):
                    for position in positions:
                        await self._wait_for_turn(game)
                        await store.solve(position, asker)
                    after = positions[-1].node
                await store.flush()
                if line := await long_reads.run(line_to_shorten, game):
                    shortcuts = await store.judge.shorten(line, asker)
                    await writes.run(store_shortcuts, game, line.nodes[-1], shortcuts)
                for position in await long_reads.run(positions_without_choices, game):
                    await self._wait_for_turn(game)
                    await store.choices(position, asker)
                await store.flush()
        finally:
            del self._running[game], self._asked_at[game]

    async def _wait_for_turn(self, game: str) -> None:
        """All reviews together take one place in the pacer's queue."""
        async with self._one_at_a_time:
            # A lost line needs no solver, and would otherwise keep the event loop spinning.
            await asyncio.sleep(PAUSE_SECONDS)
            await self._store.pacer.turn()
        if time.monotonic() - self._asked_at[game] > INTEREST_SECONDS:
            raise _Unwanted
