"""Who is served next: the most urgent kind of work, each room in turn, its newest first."""

from collections import deque
from collections.abc import Hashable
from enum import IntEnum
from typing import Generic, TypeVar

Job = TypeVar("Job")


class Urgency(IntEnum):
    LIVE = 0
    """The board that a room is looking at, and the host's hints."""
    PRIVATE_COPY = 1
    STRIP = 2
    REVIEW = 3


class FairQueue(Generic[Job]):
    def __init__(self, most_each: int, most: int) -> None:
        self._most_each = most_each
        self._most = most
        self._size = 0
        # A dict keeps its order, so the first owner is the one who has waited longest.
        self._waiting: list[dict[Hashable, deque[Job]]] = [{} for _ in Urgency]

    def put(self, job: Job, urgency: Urgency, owner: Hashable) -> Job | None:
        """Returns the job that had to make room, if any."""
        jobs = self._waiting[urgency].setdefault(owner, deque())
        jobs.append(job)
        if len(jobs) > self._most_each:
            return jobs.popleft()
        if self._size == self._most:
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
        """Of the least urgent work, the oldest job of whoever has most."""
        owners = next(filter(None, reversed(self._waiting)))
        owner = max(reversed(owners), key=lambda owner: len(owners[owner]))
        job = owners[owner].popleft()
        if not owners[owner]:
            del owners[owner]
        return job
