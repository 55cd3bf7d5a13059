"""Running actions and queries from the event loop.

Channels runs all database work on one shared thread, where any slow query holds up every move.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import DataError, Error, IntegrityError, ProgrammingError, connection

from games.protocol.refusals import ServerFault, unavailable

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseExecutor:
    """Runs one kind of database work on threads of its own."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises the `unavailable` refusal when the database fails."""
        job = partial(work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._threads, _run_job, job)


moves = DatabaseExecutor("moves", 4)
writes = DatabaseExecutor("writes", 2)
# Long deletions pause between their batches, which must not keep a thread from other writes.
deletions = DatabaseExecutor("deletions", 2)
reads = DatabaseExecutor("reads", 3)


def _run_job(job: Callable[[], T]) -> T:
    try:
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
