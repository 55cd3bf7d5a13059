"""One core for the server, and another for the clients, Redis and PostgreSQL."""

import os
import platform
import re
import resource
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.fanout.sockets import BenchmarkFailed

_CORES = sorted(os.sched_getaffinity(0))
_SPARE_FILES = 1500


def prepare(most_watchers: int) -> None:
    if len(_CORES) < 2:
        raise BenchmarkFailed("This needs two cores: one for the server and one for the clients.")
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < (needed := most_watchers + _SPARE_FILES):
        raise BenchmarkFailed(f"This needs {needed:,} open files, and `ulimit -Hn` is {hard:,}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    os.sched_setaffinity(0, {_CORES[0]})


@contextmanager
def on_the_servers_core() -> Iterator[None]:
    """A process started inside inherits the core, and so do its threads and children."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {_CORES[-1]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def describe() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {len(_CORES)} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, "
        f"Linux {platform.release().partition('-')[0]}, Python {platform.python_version()}"
    )
