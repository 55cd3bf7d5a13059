"""Holding back the solver's work while the server is busy, so that play comes first."""

import asyncio
import time
from collections.abc import Callable

# The share of a core above which this process counts as busy, and how long that is measured over.
BUSY_SHARE = 0.5
SAMPLE_SECONDS = 0.5


class Load:
    """Measures how much of a core this process uses."""

    def __init__(self) -> None:
        self._sampled_at, self._used = time.monotonic(), time.process_time()
        self._is_high = False

    def is_high(self) -> bool:
        now = time.monotonic()
        if now - self._sampled_at >= SAMPLE_SECONDS:
            used = time.process_time()
            self._is_high = used - self._used > BUSY_SHARE * (now - self._sampled_at)
            self._sampled_at, self._used = now, used
        return self._is_high


class Pacer:
    """Under high load, lets `per_second` callers go on in order of arrival. Otherwise all do."""

    def __init__(
        self, load: Load, *, per_second: float, burst: int = 1, hold: Callable[[], bool] = bool
    ) -> None:
        """Under high load, nobody goes on while `hold` is true."""
        self._hold = hold
        self._load = load
        self._interval = 1 / per_second
        self._burst_seconds = (burst - 1) / per_second
        self._next_at = float("-inf")
        # Only the first in the queue has a timer, however many wait.
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            while self._load.is_high() and self._hold():  # noqa: ASYNC110 (the load has no event)
                await asyncio.sleep(self._interval)
            if self._load.is_high():
                now = time.monotonic()
                start = max(self._next_at, now - self._burst_seconds)
                await asyncio.sleep(start - now)
                self._next_at = start + self._interval
