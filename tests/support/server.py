"""`freecell serve` as a real process."""

import os
import subprocess
import sys
from contextlib import contextmanager

import httpx

from tests.support.client import Client
from tests.support.processes import ROOT, Service, clean_environment
from tests.support.waiting import PATIENCE

# `make test-lowest` gives servers a Python with other versions of the dependencies.
PYTHON = os.environ.get("TEST_SERVER_PYTHON", sys.executable)
FREECELL = (PYTHON, str(ROOT / "manage.py"))
READY = "FreeCell Live is at"
# Settings for tests that would otherwise wait for one of the server's timers.
QUICK_BEATS = {"FREECELL_LIMIT_BEAT_MILLISECONDS": "500"}
QUICK_CROWDS = {"FREECELL_LIMIT_CROWD_MILLISECONDS": "100"}
QUICK_SYNC = {"FREECELL_LIMIT_SYNC_MILLISECONDS": "300"}


def freecell(*arguments, data_dir, env=None, **options):
    """Runs a `freecell` command to its end."""
    return subprocess.run(
        [*FREECELL, *map(str, arguments)],
        env=clean_environment() | {"FREECELL_DATA_DIR": str(data_dir)} | (env or {}),
        **{"capture_output": True, "text": True, "timeout": 2 * PATIENCE} | options,
    )


class Server(Service):
    """Rate limits are off unless `env` says otherwise. `env` may be changed between starts."""

    def __init__(self, folder, *, env=None, args=(), data_dir=None, program=FREECELL) -> None:
        super().__init__(folder)
        self.data_dir = data_dir or self.folder / "data"
        self.env = {"FREECELL_DATA_DIR": str(self.data_dir), "FREECELL_RATE_LIMITS": "off"}
        self.env |= env or {}
        self.args = args
        self.program = program
        self.url = f"http://127.0.0.1:{self.port}"
        # Loading the certificate store takes longer than most tests do.
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self._clients = []

    def launch(self) -> None:
        self._earlier_starts = self.logs.count(READY)
        command = [*self.program, "serve", "--port", self.port, *self.args]
        self.spawn(command, env=clean_environment() | self.env)

    def is_ready(self):
        return self.logs.count(READY) > self._earlier_starts

    def client(self, token=None) -> Client:
        """Anonymous, or the player whose token this is (who may be another server's)."""
        self._clients.append(Client(self.url, token))
        return self._clients[-1]

    def player(self, name=None) -> Client:
        return self.client().sign_up(name)

    def run(self, *arguments, **options):
        """Runs another `freecell` command on this server's data."""
        return freecell(*arguments, data_dir=self.data_dir, env=self.env, **options)

    @contextmanager
    def lent(self):
        """Leaves no socket or cookie of one test for the next that shares this server."""
        earlier = len(self._clients)
        yield self
        self.http.cookies.clear()
        while len(self._clients) > earlier:
            self._clients.pop().close()

    def close(self):
        super().close()
        self.http.close()
        for client in self._clients:
            client.close()
