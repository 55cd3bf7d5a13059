"""Sharing a `Worker` among the threads that serve requests."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from games.limits.gate import leave_gate
from games.protocol.refusals import Refusal
from games.wording import _
from games.workers.worker import Worker

WAIT_SECONDS = 45


class WorkerPool:
    """Lends its worker to one thread at a time. The others wait in a queue of bounded length."""

    def __init__(self, work: str, *, max_requests: int, uses_django: bool = False) -> None:
        self._worker = Worker(work, uses_django=uses_django)
        self._requests = threading.BoundedSemaphore(max_requests)
        self._in_use = threading.Lock()

    @contextmanager
    def reserve(self) -> Iterator[Worker]:
        """Raises `Refusal` at once if the queue is full."""
        leave_gate()
        if not connection.in_atomic_block:
            connection.close()  # This returns it to the database's pool, which moves need too.
        with self._holding(self._requests, 0), self._holding(self._in_use, WAIT_SECONDS):
            yield self._worker

    @contextmanager
    def _holding(self, lock: "threading.Lock | threading.Semaphore", wait: int) -> Iterator[None]:
        if not lock.acquire(timeout=wait):
            message = _("The server is busy %(work)s for others. Try again in a moment.") % {
                "work": self._worker.work
            }
            raise Refusal("rate_limited", message, retry_after=5)
        try:
            yield
        finally:
            lock.release()
