"""A backup is one SQLite file, whichever database it came from, and restores into either."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from freecell_site.database.versions import is_newer

Report = Callable[[int, int], object]
"""Is told how much is done, and of how much."""

ALIAS = "backup"
ROWS_AT_ONCE = 2000


def save(path: Path, report: Report) -> None:
    """Copies the database as it was at one instant. The file gets its name once it is whole."""
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        _copy_database(draft, report)
        draft.rename(path)


def load(path: Path, scratch: Path, report: Report) -> None:
    """Replaces every row, or none. An older backup is migrated first, as the copy `scratch`."""
    try:
        _copy_file(path, scratch, report)
        with closing(sqlite3.connect(scratch)) as copy:
            applied = set(copy.execute("SELECT app, name FROM django_migrations"))
            copy.execute("SELECT id FROM games_game")
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
    except sqlite3.Error as error:
        raise CommandError(f"{path} is not a FreeCell Live backup: {error}.") from None
    if is_newer(applied):
        raise CommandError(f"{path} was made by a newer FreeCell Live. Upgrade, then restore.")
    with _opened(scratch):
        _copy_rows(ALIAS, DEFAULT_DB_ALIAS, report)


def _copy_database(path: Path, report: Report) -> None:
    if connection.vendor == "sqlite":
        _copy_file(Path(connection.settings_dict["NAME"]), path, report)
        return
    with _opened(path), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        _copy_rows(DEFAULT_DB_ALIAS, ALIAS, report)


def _copy_file(source: Path, target: Path, report: Report) -> None:
    with (
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as reader,
        closing(sqlite3.connect(target)) as writer,
    ):
        # An open read pins one snapshot. Without it, each move would start the copy again.
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM sqlite_master").fetchall()
        reader.backup(writer, pages=1024, progress=lambda _, left, size: report(size - left, size))
        writer.execute("PRAGMA journal_mode=DELETE")  # One file, with no companions.


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Makes the file a second database, with today's tables."""
    described = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}}
    connections.settings[ALIAS] = connections.configure_settings(described)[DEFAULT_DB_ALIAS]
    try:
        call_command("migrate", database=ALIAS, verbosity=0, skip_checks=True)
        yield
    finally:
        connections[ALIAS].close()
        del connections[ALIAS], connections.settings[ALIAS]


def _copy_rows(source: str, target: str, report: Report) -> None:
    models = apps.get_models(include_auto_created=True)
    total, done = sum(model._base_manager.using(source).count() for model in models), 0
    operations = connections[target].ops
    # Foreign keys are checked at the commit, so the order of the tables does not matter.
    with transaction.atomic(using=target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [m._meta.db_table for m in models]):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source).iterator(ROWS_AT_ONCE)
            while batch := list(islice(rows, ROWS_AT_ONCE)):
                model._base_manager.using(target).bulk_create(batch)
                done += len(batch)
                report(done, total)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
