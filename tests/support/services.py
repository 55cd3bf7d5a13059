"""Real Redis, PostgreSQL and PgBouncer servers."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import redis

from tests.support.processes import Service
from tests.support.programs import require


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def launch(self):
        program = require("redis-server", "valkey-server")
        self.spawn([program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""])

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url, retry=None) as client:
                return client.ping()
        except redis.RedisError:
            return False


class Postgres(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, *, fsync=True):
        self.fsync = fsync
        self.programs = Path(require("initdb", package="postgresql")).resolve().parent
        # PostgreSQL refuses to run as root, and other users cannot enter pytest's folders.
        super().__init__(tempfile.mkdtemp(prefix="freecell-postgres-"))
        self._as_user = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self._as_user:
            shutil.chown(self.folder, "nobody")
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [self.programs / "initdb", *options, "--no-sync", "data"],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as_user,
        )

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def create_database(self, like="template1"):
        """The URL of a new database, which is empty or a copy of the one named."""
        name = f"freecell_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)

    def launch(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        options += ["-c", f"fsync={self.fsync}"]
        self.spawn([self.programs / "postgres", *options], **self._as_user)

    def is_ready(self):
        try:
            psycopg.connect(self.url(), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True

    def close(self):
        if self.running:
            # An immediate shutdown, which unlike SIGKILL frees the shared memory.
            self.stop_signal = signal.SIGQUIT
            self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class PgBouncer(Service):
    """In transaction mode. It wipes the session after each transaction, so that whatever relies
    on a session fails every time, and not only when another client takes the connection."""

    def __init__(self, folder, postgres):
        super().__init__(folder)
        self.postgres = postgres

    def create_database(self):
        return self.postgres.create_database().replace(f":{self.postgres.port}/", f":{self.port}/")

    def launch(self):
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_reset_query_always = 1\n"
            "server_login_retry = 1\n"
        )
        as_user = ["--user=nobody"] if os.geteuid() == 0 else []
        self.spawn([require("pgbouncer"), *as_user, "pgbouncer.ini"])

    def is_ready(self):
        return "process up" in self.logs
