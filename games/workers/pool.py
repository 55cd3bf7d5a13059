"""Long computations in a low-priority child process, where they cannot hold the GIL against moves.

The child lives on for a minute after its last job. It ends when its input does, even in the
middle of a job, so it cannot outlive the server however that ends.
"""

import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import django
from django.db import connection

from games.protocol.refusals import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")

NICENESS = 10
IDLE_SECONDS = 60
WAIT_SECONDS = 45


class WorkerPool:
    """Does one job at a time, for threads that wait their turn in a queue of bounded length."""

    def __init__(self, work: str, *, places: int, models: bool = False) -> None:
        """A child whose jobs use no `models` starts sooner."""
        self._work = work
        # -P keeps the current folder off the path, where a stray games.py would hide this package.
        self._command = [sys.executable, "-P", "-m", __name__, *(["models"] if models else [])]
        self._places = threading.BoundedSemaphore(places)
        self._turn = threading.RLock()
        self._child: subprocess.Popen[bytes] | None = None
        self._idle: threading.Timer | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Raises `Refusal` at once if the queue is full."""
        if not self._places.acquire(blocking=False):
            raise self._busy()
        try:
            if not connection.in_atomic_block:
                connection.close()  # Back to the pool, which moves need too.
            if not self._turn.acquire(timeout=WAIT_SECONDS):
                raise self._busy()
            try:
                yield
            finally:
                self._rest()
                self._turn.release()
        finally:
            self._places.release()

    def results(self, job: Callable[[], Iterable[T]]) -> Generator[T, None, None]:
        """During a turn: what `job` yields, as it comes. A `Refusal` that it raises is raised."""
        if self._child is None or self._child.poll() is not None:
            self.close()
            self._child = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        child, kind = self._child, "result"
        assert child.stdin
        assert child.stdout
        try:
            pickle.dump(pickle.dumps(job), child.stdin)
            child.stdin.flush()
            while True:
                kind, value = pickle.load(child.stdout)
                if kind != "result":
                    break
                yield value
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(subprocess.TimeoutExpired):
                child.wait(1)  # Its pipes close a moment before its status is known.
            logger.error("The process for %s failed (status %s).", self._work, child.returncode)
            raise Refusal("unavailable", f"The server failed at {self._work}. Try again.") from None
        finally:
            if kind == "result":
                self.close()
        if value:
            raise value

    def close(self) -> None:
        with self._turn:
            if child := self._child:
                self._child = None
                with suppress(OSError), child:
                    child.kill()

    def _rest(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = threading.Timer(IDLE_SECONDS, self.close)
        self._idle.daemon = True
        self._idle.start()

    def _busy(self) -> Refusal:
        message = f"The server is busy {self._work} for others. Try again in a moment."
        return Refusal("rate_limited", message, retry_after=5)


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    with suppress(EOFError, pickle.UnpicklingError), open(0, "rb", closefd=False) as orders:
        while True:
            jobs.put(pickle.load(orders))
    os._exit(0)


def _serve() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to report.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(NICENESS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    if "models" in sys.argv:
        django.setup()

    def answer(kind: str, value: object) -> None:
        try:
            pickle.dump((kind, value), answers)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)

    while True:
        try:
            for result in pickle.loads(jobs.get())():
                answer("result", result)
        except Refusal as refusal:
            answer("end", refusal)
        else:
            answer("end", None)
        if "models" in sys.argv:
            connection.close()


if __name__ == "__main__":
    _serve()
