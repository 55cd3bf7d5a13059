"""Running actions and queries from the event loop.

Channels runs all database work on one shared thread, where any slow query holds up every move.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import DataError, Error, IntegrityError, ProgrammingError, connection
from django.dispatch import Signal

from games.actions.announcements import Announcement, listening
from games.protocol.refusals import ServerFault, unavailable

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

committed = Signal()
"""Is sent on the event loop, with the `announcements` of the actions that have run."""


@contextmanager
def announcing_afterwards() -> Iterator[list[Announcement]]:
    """Sends what is put in the list once the task has paused, so that an `ack` can go first."""
    announcements: list[Announcement] = []
    try:
        yield announcements
    finally:
        if announcements:
            send = partial(committed.send, None, announcements=announcements)
            asyncio.get_running_loop().call_soon(send)


class DatabaseExecutor:
    """Runs one kind of database work on threads of its own."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises the `unavailable` refusal when the database fails."""
        with announcing_afterwards() as announcements:
            return await self.run_into(announcements, partial(work, *args, **kwargs))

    async def run_into(self, announcements: list[Announcement], job: Callable[[], T]) -> T:
        """Does the same, for a caller who has more to do before the announcements are sent."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, _run_job, job, announcements)


moves = DatabaseExecutor("moves", 4)
writes = DatabaseExecutor("writes", 2)
# Long deletions pause between their batches, which must not keep a thread from other writes.
deletions = DatabaseExecutor("deletions", 2)
reads = DatabaseExecutor("reads", 3)


def _run_job(job: Callable[[], T], announcements: list[Announcement]) -> T:
    try:
        with listening(announcements.append):
            return job()
    except Error as error:
        # Only the first line is logged, since the rest may quote what a user wrote.
        logger.warning("The database failed: %s", str(error).partition("\n")[0])
        connection.close()
        # These blame the statement, so waiting for the database would not help.
        if isinstance(error, DataError | IntegrityError | ProgrammingError):
            raise ServerFault from None
        raise unavailable() from None
    finally:
        # Closing returns a PostgreSQL connection to the pool. SQLite's is cheaper kept open.
        if connection.vendor != "sqlite":
            connection.close()
