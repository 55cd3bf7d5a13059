"""Migrates the database, safely when several processes start at once."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from freecell_site.data_dir import make_private

MIGRATION_LOCK = int.from_bytes(b"freecell")


def migrate_if_needed() -> None:
    if connection.vendor == "sqlite":
        make_private(Path(connection.settings_dict["NAME"]))
    with _postgres_lock() if connection.vendor == "postgresql" else _file_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    connection.close()


def database_name() -> str:
    """Which database this is, without its password."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the database {database['NAME']}"
    place = f"{database['HOST'] or 'localhost'}:{database['PORT'] or 5432}/{database['NAME']}"
    return f"PostgreSQL at {place} (DATABASE_URL)"


def describe_failure(error: Exception) -> str:
    reason = str(error).strip().partition("\n")[0].rpartition("failed: ")[2]
    return f"Cannot use {database_name()}: {' '.join(reason.split())}."


@contextmanager
def _postgres_lock() -> Iterator[None]:
    import psycopg  # Slow to import, and of no use with SQLite.

    # Not from the pool, which would hide the reason for a failure behind a timeout.
    with connection.wrap_database_errors:
        holder = psycopg.connect(**connection.get_connection_params())
    with holder:
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield


@contextmanager
def _file_lock() -> Iterator[None]:
    with (settings.FREECELL_DATA_DIR / "migration.lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
