"""Migrates the database, safely when several processes start at once."""

import fcntl
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from freecell_site.data_dir import make_private
from freecell_site.database import backups
from freecell_site.database.versions import is_newer

MIGRATION_LOCK = int.from_bytes(b"freecell")


def migrate_if_needed() -> None:
    with _locked():
        if _prepare():
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def prepare_to_migrate() -> None:
    """Takes the same care before Django's own `migrate` as `migrate_if_needed` does."""
    with _locked():
        _prepare()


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


def _prepare() -> bool:
    """Refuses a newer version's database, and returns whether this one has to be migrated."""
    executor = MigrationExecutor(connection)
    applied = executor.loader.applied_migrations
    if is_newer(applied):
        raise ImproperlyConfigured(
            f"A newer FreeCell Live has upgraded {database_name()}. "
            "Install that version again, or restore an earlier backup into an empty database."
        )
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if plan and applied and connection.vendor == "sqlite":
        # A start that fails again and again replaces this copy, and so cannot fill the disk.
        _keep_copy(settings.FREECELL_DATA_DIR / f"before-{plan[0][0].name}.sqlite3")
    return bool(plan)


def _keep_copy(path: Path) -> None:
    try:
        backups.save(path, lambda *_: None)
    except (OSError, sqlite3.Error) as error:
        raise ImproperlyConfigured(
            f"The database was not upgraded, because its copy {path} cannot be written: {error}."
        ) from None
    sys.stderr.write(f"Before upgrading the database, a copy of it was saved as {path}\n")


@contextmanager
def _locked() -> Iterator[None]:
    if connection.vendor == "sqlite":
        make_private(Path(connection.settings_dict["NAME"]))
    with _postgres_lock() if connection.vendor == "postgresql" else _file_lock():
        yield
    connection.close()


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
