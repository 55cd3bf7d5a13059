"""Lets only a few HTTP requests run at a time, so that a crowd of them cannot hold up a move.

Requests and moves share one interpreter and one pool of database connections. With a thread for
each request, a move would get a three-hundredth of both while 300 people open a link.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import TypeVar

from asgiref.sync import sync_to_async

T = TypeVar("T")

_leave: ContextVar[Callable[[], object]] = ContextVar("leave")


class RequestGate:
    """Runs functions in threads, in order of arrival, `slots` at a time.

    One that takes longer than `slot_seconds` is probably waiting for the database. It runs on,
    but its slot goes to the next.
    """

    def __init__(self, *, slots: int = 2, slot_seconds: float = 0.5, threads: int = 100) -> None:
        self._slots = asyncio.Semaphore(slots)
        self._slot_seconds = slot_seconds
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="requests")

    async def run(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        await self._slots.acquire()
        holding = True

        def release() -> None:
            nonlocal holding
            if holding:
                holding = False
                timer.cancel()
                self._slots.release()

        timer = loop.call_later(self._slot_seconds, release)
        token = _leave.set(partial(loop.call_soon_threadsafe, release))
        try:
            return await sync_to_async(work, thread_sensitive=False, executor=self._threads)()
        finally:
            _leave.reset(token)
            release()


def leave_gate() -> None:
    """Gives up this request's slot, if it has one. Call it before waiting for a child process."""
    if leave := _leave.get(None):
        leave()
