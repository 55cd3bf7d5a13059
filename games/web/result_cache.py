"""Costly results on demand: made once in a child process, and kept for those who ask next."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from cachetools import Cache

from games.workers.pool import WorkQueue

Key = TypeVar("Key")
Result = TypeVar("Result")

JOB_SECONDS = 60


class ResultCache(Generic[Key, Result]):
    """Shares a cache, which decides what is kept and for how long, among any number of threads."""

    def __init__(self, queue: WorkQueue, results: "Cache[Key, Result]") -> None:
        self._queue = queue
        self._results = results
        self._lock = threading.Lock()

    def find(self, key: Key) -> Result | None:
        with self._lock:
            return self._results.get(key)

    def make(self, key: Key, job: Callable[[], Result]) -> Result:
        with self._queue.reserve() as worker:
            # Whoever was ahead in the queue may have asked for the same.
            return self.find(key) or self.keep(key, worker.call(job, JOB_SECONDS))

    def keep(self, key: Key, result: Result) -> Result:
        with self._lock, suppress(ValueError):  # It is raised for one that is too large to keep.
            self._results[key] = result
        return result
