"""Holding back the solver's work while the server is busy, so that play comes first."""

import asyncio
import time
from collections.abc import Callable

# The share of its time above which this process counts as busy, and how long that is measured over.
BUSY_SHARE = 0.5
SAMPLE_SECONDS = 0.5


class Pacer:
    """Lets everybody go on while the process is idle, and few while it is busy.

    It is busy while it mostly computes, or mostly has moves waiting to be saved. The first alone
    would not do: on a crowded machine, a process that cannot keep up gets little of a core.
    """

    def __init__(
        self,
        has_backlog: Callable[[], bool],
        saving_time: Callable[[], float],
        *,
        per_second: float = 20,
        burst: int = 40,
    ) -> None:
        """While the process is busy, nobody's turn comes as long as `has_backlog` is true."""
        self._has_backlog = has_backlog
        self._interval = 1 / per_second
        self._burst_seconds = (burst - 1) / per_second
        self._next_at = float("-inf")
        self._clocks = (time.process_time, saving_time)
        self._sampled_at, self._used = time.monotonic(), [clock() for clock in self._clocks]
        self._is_busy = False
        # Only the first in each queue has a timer, however many wait.
        self._turns, self._idling = asyncio.Lock(), asyncio.Lock()

    def is_busy(self) -> bool:
        now = time.monotonic()
        if now - self._sampled_at >= SAMPLE_SECONDS:
            used = [clock() for clock in self._clocks]
            most = max(after - before for before, after in zip(self._used, used, strict=True))
            self._is_busy = most > BUSY_SHARE * (now - self._sampled_at)
            self._sampled_at, self._used = now, used
        return self._is_busy

    async def turn(self) -> None:
        """While the process is busy, `per_second` callers go on, in their order of arrival."""
        async with self._turns:
            while self.is_busy() and self._has_backlog():  # noqa: ASYNC110 (the load has no event)
                await asyncio.sleep(self._interval)
            if self.is_busy():
                now = time.monotonic()
                start = max(self._next_at, now - self._burst_seconds)
                await asyncio.sleep(start - now)
                self._next_at = start + self._interval

    async def idle(self) -> None:
        """Waits until the process is not busy. It is for work that nobody has asked for."""
        async with self._idling:
            while self.is_busy():  # noqa: ASYNC110
                await asyncio.sleep(SAMPLE_SECONDS)
