"""The child processes that serve requests, and the queues in front of them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from games.limits.gate import leave_gate
from games.protocol.refusals import Refusal
from games.wording import _
from games.workers.worker import Worker

# By whether they use Django. An idle worker's child ends after a minute.
_idle_workers: dict[bool, list[Worker]] = {False: [], True: []}
_idle_lock = threading.Lock()


class WorkQueue:
    """Lines up the requests for one kind of work, so that no kind waits behind another.

    A request is refused at once or not at all, so long jobs need a short queue.
    """

    def __init__(self, work: str, *, max_requests: int, uses_django: bool = False) -> None:
        self._work = work
        self._uses_django = uses_django
        self._requests = threading.BoundedSemaphore(max_requests)
        self._at_work = threading.Lock()

    @contextmanager
    def place(self) -> Iterator[None]:
        """Frees what other requests need while this one waits. Raises `Refusal` if it is full."""
        leave_gate()
        if not connection.in_atomic_block:
            connection.close()  # This returns it to the database's pool, which moves need too.
        if not self._requests.acquire(blocking=False):
            message = _("The server is busy %(work)s for others. Try again in a moment.") % {
                "work": self._work
            }
            raise Refusal("rate_limited", message, retry_after=5)
        try:
            yield
        finally:
            self._requests.release()

    @contextmanager
    def reserve(self) -> Iterator[Worker]:
        """Waits for those ahead, then lends a worker from the pool that all queues share."""
        idle = _idle_workers[self._uses_django]
        with self.place(), self._at_work:
            with _idle_lock:
                # The one that was used last is the likeliest to have its child still.
                worker = idle.pop() if idle else Worker(self._work, uses_django=self._uses_django)
            worker.work = self._work
            try:
                yield worker
            finally:
                with _idle_lock:
                    idle.append(worker)


# A small file never waits behind a large one, and a large one waits behind one other at most.
SMALL_IMPORTS = WorkQueue(_("reading files"), max_requests=6, uses_django=True)
LARGE_IMPORTS = WorkQueue(_("reading files"), max_requests=2, uses_django=True)
SMALL_EXPORTS = WorkQueue(_("writing files"), max_requests=6, uses_django=True)
LARGE_EXPORTS = WorkQueue(_("writing files"), max_requests=2, uses_django=True)
PICTURES = WorkQueue(_("drawing pictures"), max_requests=24)
ANIMATIONS = WorkQueue(_("drawing animations"), max_requests=4)
REVIEWS = WorkQueue(_("reviewing games"), max_requests=48, uses_django=True)
DEALS = WorkQueue(_("solving deals"), max_requests=8)
# These wait for the solver's own processes, and each keeps one of the hundred request threads.
POSITIONS = WorkQueue(_("judging positions"), max_requests=40)
