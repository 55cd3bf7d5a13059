"""One core for the server, and another for the clients, Redis and PostgreSQL."""

import os
import platform
import re
import resource
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from tests.support.processes import Service

_CORES = sorted(os.sched_getaffinity(0))
_SPARE_FILES = 1500


def prepare(most_watchers: int) -> None:
    if len(_CORES) < 2:
        raise BenchmarkFailed("This needs two cores: one for the server and one for the clients.")
    allow_open_files(most_watchers)
    os.sched_setaffinity(0, {_CORES[0]})


def allow_open_files(sockets: int) -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < (needed := sockets + _SPARE_FILES):
        raise BenchmarkFailed(f"This needs {needed:,} open files, and `ulimit -Hn` is {hard:,}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def on_the_servers_core() -> AbstractContextManager[None]:
    return _on({_CORES[-1]})


def on_every_core() -> AbstractContextManager[None]:
    return _on(set(_CORES))


@contextmanager
def _on(cores: set[int]) -> Iterator[None]:
    """A process started inside inherits the cores, and so do its threads and children."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def cpu_seconds(pid: int) -> float:
    """From the clock of `clock_getcpuclockid`, since /proc counts in steps of 10 ms."""
    return time.clock_gettime(~pid << 3 | 2)


def family_cpu_seconds(server: Service) -> float:
    """Of the server and its children, those that have ended included."""
    total = 0.0
    for process in server.family():
        with suppress(OSError, psutil.NoSuchProcess):
            ended = process.cpu_times()
            total += cpu_seconds(process.pid) + ended.children_user + ended.children_system
    return total


def wait_until_idle(server: Service) -> None:
    """Lets the solver finish what earlier moves gave it. It gives up after five seconds."""
    for _ in range(50):
        before = family_cpu_seconds(server)
        time.sleep(0.1)
        if family_cpu_seconds(server) - before < 0.01:
            return


def describe() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {len(_CORES)} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, "
        f"Linux {platform.release().partition('-')[0]}, Python {platform.python_version()}"
    )
