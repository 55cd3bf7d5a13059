"""Running work that outlives the request or socket that started it."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

# The loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[object, object, None]) -> asyncio.Task[None]:
    # Without a new context, a task started from a view would inherit that request's dead executor.
    task = asyncio.create_task(work, context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_ended)
    return task


def _ended(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and task.exception():
        logger.error("%s failed", task.get_coro(), exc_info=task.exception())


@contextmanager
def log_failure(work: str) -> Iterator[None]:
    """Logs an exception and goes on, so that one failed step does not end a long-lived task."""
    try:
        yield
    except Exception:
        logger.exception("%s failed", work)


async def repeat(step: Callable[[], Awaitable[None]], pause_seconds: float) -> None:
    """Runs `step` until cancelled, whatever it raises, with a pause after each run."""
    while True:
        with log_failure(step.__qualname__):
            await step()
        await asyncio.sleep(pause_seconds)


class Throttle:
    """Runs `action` soon after a request, at most once an interval, and never misses the last."""

    __slots__ = ("_action", "_interval", "_requested", "_timer")

    def __init__(self, action: Callable[[], None], interval: Callable[[], float]) -> None:
        self._action = action
        self._interval = interval
        self._requested = False
        self._timer: asyncio.TimerHandle | None = None

    def request(self, delay: float = 0) -> None:
        self._requested = True
        if self._timer is None:
            self._wait(delay)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._requested = None, False

    def _wait(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, self._run, context=contextvars.Context())

    def _run(self) -> None:
        self._timer = None
        if self._requested:
            self._requested = False
            self._wait(self._interval())
            self._action()


class Alarm:
    """Runs `action` once, after the delay that was set last."""

    __slots__ = ("_action", "_timer")

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._timer: asyncio.TimerHandle | None = None

    def set(self, seconds: float) -> None:
        self.cancel()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, self._action, context=contextvars.Context())

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()


class SingleTask:
    """Runs `work` in a task when asked to, unless the last such task is still running."""

    __slots__ = ("_task", "_work")

    def __init__(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
        self._work = work
        self._task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self) -> None:
        if not self.is_running:
            self._task = spawn(self._work())

    async def wait(self) -> None:
        """Returns when the running task has ended, however it does."""
        if self._task and self.is_running:
            await asyncio.wait([self._task])

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
