"""Django's PostgreSQL backend, with a quicker check of pooled connections.

The pool's own check waits for ever on a frozen server. After a restart it sleeps between dead
connections, so requests go on failing long after the database is back.

It also keeps nothing in a session, because behind PgBouncer a session ends with each transaction.
"""

import select
import time
from typing import Any

from django.core.exceptions import ImproperlyConfigured

try:
    import psycopg
except ImportError:
    # On 32-bit ARM, psycopg has no build that brings its own libpq.
    raise ImproperlyConfigured("DATABASE_URL needs libpq: apt install libpq5") from None
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

from freecell_site.service_settings import TIMEOUT_SECONDS

IDLE_TIMEOUT = "idle_in_transaction_session_timeout"


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: dict[str, object]) -> psycopg.Connection:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            connection: psycopg.Connection = super().get_new_connection(conn_params)
            if not self.pool or _answers(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)
            if time.monotonic() > deadline:
                raise psycopg.OperationalError("PostgreSQL does not answer")

    def chunked_cursor(self) -> Any:
        """Gives a server-side cursor only where a transaction keeps it alive."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()

    def _start_transaction_under_autocommit(self) -> None:
        """Django's hook for `atomic`. The timeout frees a room that a hung process has locked."""
        begin = "BEGIN"
        if IDLE_TIMEOUT not in self.settings_dict["OPTIONS"].get("options", ""):
            # Sent with the BEGIN, it costs no round trip.
            begin += f"; SET LOCAL {IDLE_TIMEOUT} = '{2 * TIMEOUT_SECONDS}s'"
        with self.wrap_database_errors:
            self.connection.execute(begin)


def _answers(connection: psycopg.Connection) -> bool:
    link = connection.pgconn
    try:
        link.send_query(b"")
        readable = select.poll()
        readable.register(link.socket, select.POLLIN)
        while True:
            while link.is_busy():
                if not readable.poll(TIMEOUT_SECONDS * 1000):
                    return False
                link.consume_input()
            if (result := link.get_result()) is None:
                return True
            if result.status != psycopg.pq.ExecStatus.EMPTY_QUERY:
                return False
    except psycopg.OperationalError:
        return False
