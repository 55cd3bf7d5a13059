"""One low-priority child process, in which long computations cannot hold the GIL against moves.

A process pool from a library would neither stream results nor count a job's time as processor
time, and its children would import all that the server does.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

import psutil

import games
from games.protocol.refusals import Refusal
from games.wording import _

logger = logging.getLogger(__name__)

T = TypeVar("T")
_Ending: TypeAlias = Literal["stopped", "out of time", "hung"]

IDLE_SECONDS = 60.0
HUNG_SECONDS = 60.0
CHECK_SECONDS = 0.5


class WorkerFailed(Refusal):
    """The child died or stopped answering. The next job starts another."""


class Worker:
    """Runs one job at a time, blocking the caller. Jobs and their results must be picklable.

    A job may use `seconds` of processor time, so a busy machine makes it slower but does not fail
    it. A child that uses none for that long, or for a minute, is hung or idle and is ended.
    A `Refusal` that a job raises is raised to the caller.
    """

    def __init__(self, work: str, *, uses_django: bool = False) -> None:
        """`work` names the jobs in messages, and the first of them in the process list."""
        self.work = work
        # -P keeps the current folder off the path, where a stray games.py would hide this package.
        # -S skips site-packages' start-up hooks.
        self._command = [sys.executable, "-P", "-S", "-m", "games.workers.child", work]
        if uses_django:
            self._command.remove("-S")
            self._command.append("--django")
        self._child: _Child | None = None

    def call(self, job: Callable[[], T], seconds: float) -> T:
        result: T
        [result] = self._run(job, seconds, streams=False)
        return result

    def stream(self, job: Callable[[], Iterable[T]], seconds: float) -> Generator[T, None, None]:
        """Yields what the job yields, as it comes. Closing the generator early ends the child."""
        return self._run(job, seconds, streams=True)

    def stop(self) -> None:
        """Ends the child, failing any job that it has. It is safe to call from any thread."""
        if self._child:
            self._child.kill()

    def _run(self, job: object, seconds: float, *, streams: bool) -> Generator[Any, None, None]:
        child = self._child
        if child is None or not child.begin_job(seconds):
            child = self._child = _Child(self._command, seconds)
        kind = "item"
        try:
            child.send(pickle.dumps((job, streams)))
            while True:
                kind, value = child.receive()
                if kind != "item":
                    break
                yield value
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            raise self._failure(child, seconds) from None
        finally:
            if kind == "item":
                child.kill()
            child.end_job()
        if kind == "refused":
            raise value
        if not streams:
            yield value

    def _failure(self, child: "_Child", seconds: float) -> Refusal:
        if child.ending == "out of time":
            logger.warning("The process for %s ran out of time.", self.work)
            message = _("The server stops %(work)s after %(seconds)s s, and this takes longer.") % {
                "work": self.work,
                "seconds": f"{seconds:g}",
            }
            return Refusal("limit_reached", message)
        if child.ending != "stopped":
            cause = child.ending or f"status {child.exit_status()}"
            logger.error("The process for %s failed (%s).", self.work, cause)
        return WorkerFailed(
            "unavailable", _("The server failed at %(work)s. Try again.") % {"work": self.work}
        )


class _Child:
    """Holds a process, and a thread that ends it once it is out of time, hung or idle."""

    def __init__(self, command: list[str], job_seconds: float) -> None:
        path = os.pathsep.join([*sys.path, str(Path(games.__file__).parent.parent)])
        pipe, environment = subprocess.PIPE, os.environ | {"PYTHONPATH": path}
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)
        self.ending: _Ending | None = None
        self._lock = threading.Lock()
        self._job_seconds: float | None = job_seconds
        self._used_seconds = self._still_seconds = 0.0
        threading.Thread(target=self._watch, name="worker", daemon=True).start()

    def begin_job(self, seconds: float) -> bool:
        """Returns False if the process has ended."""
        with self._lock:
            if self.ending or self._process.poll() is not None:
                return False
            self._job_seconds, self._used_seconds, self._still_seconds = seconds, 0, 0
            return True

    def end_job(self) -> None:
        self._job_seconds = None

    def send(self, job: bytes) -> None:
        assert self._process.stdin
        pickle.dump(job, self._process.stdin)
        self._process.stdin.flush()

    def receive(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)

    def kill(self, ending: _Ending = "stopped") -> None:
        self.ending = self.ending or ending
        self._process.kill()

    def exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)  # Its pipes close a moment before its status is known.
        return self._process.returncode

    def _watch(self) -> None:
        total = 0.0
        # Leaving the block closes the pipes, which must wait until no job is reading them.
        with suppress(OSError), self._process as process:
            while process.poll() is None or self._job_seconds is not None:
                time.sleep(CHECK_SECONDS)
                with suppress(psutil.Error), self._lock:
                    before, total = total, sum(psutil.Process(process.pid).cpu_times()[:2])
                    self._enforce_limits(total - before)

    def _enforce_limits(self, used_seconds: float) -> None:
        self._used_seconds += used_seconds
        self._still_seconds = 0 if used_seconds else self._still_seconds + CHECK_SECONDS
        if self._job_seconds is None:
            if self._still_seconds >= IDLE_SECONDS:
                self.kill()
        elif self._used_seconds > self._job_seconds:
            self.kill("out of time")
        elif self._still_seconds > min(self._job_seconds, HUNG_SECONDS):
            self.kill("hung")
