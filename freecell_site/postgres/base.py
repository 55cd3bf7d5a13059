"""Django's PostgreSQL backend, with a quicker check of pooled connections.

The pool's own check waits for ever on a frozen server. After a restart it sleeps between dead
connections, so requests go on failing long after the database is back.
"""

import select
import time

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

from freecell_site.services import PATIENCE_SECONDS


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: dict[str, object]) -> psycopg.Connection:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            connection: psycopg.Connection = super().get_new_connection(conn_params)
            if not self.pool or _answers(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)
            if time.monotonic() > deadline:
                raise psycopg.OperationalError("PostgreSQL does not answer")


def _answers(connection: psycopg.Connection) -> bool:
    link = connection.pgconn
    try:
        link.send_query(b"")
        readable = select.poll()
        readable.register(link.socket, select.POLLIN)
        while True:
            while link.is_busy():
                if not readable.poll(PATIENCE_SECONDS * 1000):
                    return False
                link.consume_input()
            if (result := link.get_result()) is None:
                return True
            if result.status != psycopg.pq.ExecStatus.EMPTY_QUERY:
                return False
    except psycopg.OperationalError:
        return False
