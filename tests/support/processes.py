"""A child process that listens on a port of its own, and can be stopped, killed and frozen."""

import os
import random
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

from tests.support.waiting import PATIENCE, wait_until

ROOT = Path(__file__).resolve().parents[2]
_reservations = []


def free_port():
    """A port that stays ours across restarts, for as long as this process lives."""
    while True:
        # Below the range that the kernel gives to outgoing connections.
        port = random.SystemRandom().randrange(12_000, 32_000)
        # Holding the UDP port of the same number keeps parallel test runs off it.
        reservation = socket.socket(type=socket.SOCK_DGRAM)
        try:
            reservation.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            reservation.close()
        else:
            _reservations.append(reservation)
            return port


def clean_environment():
    """This process's environment, without the settings of whoever runs the tests."""
    ours = ("FREECELL_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Service:
    """Subclasses give `launch()`, which calls `spawn`, and `is_ready()`."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.process = None
        self._log = self.folder / f"{self.port}.log"
        self._log.touch()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def spawn(self, command, **options) -> None:
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [str(part) for part in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                **options,
            )

    def start(self) -> Self:
        self.launch()
        return self.wait_until_ready()

    def wait_until_ready(self):
        wait_until(lambda: not self.running or self.is_ready(), f"{type(self).__name__} to start")
        assert self.running, f"{type(self).__name__} exited:\n{self.logs}"
        return self

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def pid(self):
        return self.process.pid

    @property
    def logs(self):
        """All that it has printed, over every start."""
        return self._log.read_text(errors="replace")

    def family(self) -> list[psutil.Process]:
        """The process and its descendants."""
        if not self.running:
            return []
        parent = psutil.Process(self.pid)
        return [parent, *parent.children(recursive=True)]

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.thaw()
        self.process.send_signal(self.stop_signal)
        return self.process.wait(PATIENCE)

    def kill(self):
        """`kill -9`, for it and its descendants."""
        family = self._signal_family(signal.SIGKILL)
        if self.process:
            self.process.wait(PATIENCE)
        wait_until(lambda: not any(map(is_running, family)), "killed processes to end")

    def restart(self):
        self.stop()
        return self.start()

    def freeze(self):
        """Connections stay open, and nothing answers them."""
        self._signal_family(signal.SIGSTOP)

    def thaw(self):
        self._signal_family(signal.SIGCONT)

    def close(self) -> None:
        self.kill()

    def _signal_family(self, number):
        family = self.family()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)
        return family
