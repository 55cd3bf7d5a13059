"""The reviews that this process is working on.

All progress is in the stored findings, so whichever process is polled next carries on: after a
restart, or when the game has grown.
"""

import asyncio
import time
from contextlib import suppress

from games.protocol.refusals import Refusal
from games.realtime.tasks import spawn
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import Judge

# A review that nobody has asked about for this long rests until somebody does.
INTEREST_SECONDS = 300.0


class Reviews:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._running: dict[str, asyncio.Task[None]] = {}
        self._asked_at: dict[str, float] = {}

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
                survey = await self._judge.survey(game)
                for spot in survey.without(survey.found):
                    if time.monotonic() - self._asked_at[game] > INTEREST_SECONDS:
                        break
                    await self._judge.judge(spot, Urgency.REVIEW, game)
        finally:
            del self._running[game], self._asked_at[game]
