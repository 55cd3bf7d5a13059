"""Sharing a `Worker` among the threads that serve requests."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from games.limits.gate import leave_gate
from games.protocol.refusals import Refusal
from games.wording import _
from games.workers.worker import Worker


class WorkerPool:
    """Lends its worker to one thread at a time. The others wait in a queue of bounded length.

    A request is refused at once or not at all, so long jobs need a short queue.
    """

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
        if not self._requests.acquire(blocking=False):
            message = _("The server is busy %(work)s for others. Try again in a moment.") % {
                "work": self._worker.work
            }
            raise Refusal("rate_limited", message, retry_after=5)
        try:
            with self._in_use:
                yield self._worker
        finally:
            self._requests.release()
