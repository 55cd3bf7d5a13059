"""The order in which the solver takes its jobs."""

from collections import deque
from collections.abc import Hashable
from enum import IntEnum
from typing import Generic, TypeVar

Job = TypeVar("Job")


class Urgency(IntEnum):
    HINT = 0
    LIVE = 1
    """The board that a room is looking at."""
    PRIVATE_COPY = 2
    """A position that somebody is trying out."""
    HISTORY = 3
    """Earlier positions of a game that is being watched."""
    REVIEW = 4


class FairQueue(Generic[Job]):
    """Serves the most urgent kind of work first, its owners in rotation, each one's newest job."""

    def __init__(self, max_each: int, max_size: int) -> None:
        self._max_each = max_each
        self._max_size = max_size
        self._size = 0
        # A dict keeps its order, so the first owner is the one who has waited longest.
        self._waiting: list[dict[Hashable, deque[Job]]] = [{} for _ in Urgency]

    def __len__(self) -> int:
        return self._size

    def put(self, job: Job, urgency: Urgency, owner: Hashable) -> Job | None:
        """Returns the job that had to make room, if any."""
        jobs = self._waiting[urgency].setdefault(owner, deque())
        jobs.append(job)
        if len(jobs) > self._max_each:
            return jobs.popleft()
        if self._size == self._max_size:
            return self._evict()
        self._size += 1
        return None

    def take(self) -> Job | None:
        for owners in filter(None, self._waiting):
            owner = next(iter(owners))
            jobs = owners.pop(owner)
            job = jobs.pop()
            if jobs:
                owners[owner] = jobs
            self._size -= 1
            return job
        return None

    def _evict(self) -> Job:
        """Of the least urgent work, drops the oldest job of whoever has most."""
        owners = next(filter(None, reversed(self._waiting)))
        owner = max(reversed(owners), key=lambda owner: len(owners[owner]))
        job = owners[owner].popleft()
        if not owners[owner]:
            del owners[owner]
        return job
