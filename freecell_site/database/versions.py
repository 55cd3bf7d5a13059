"""Tells whether a newer version than this one has migrated a database."""

from collections.abc import Iterable
from functools import cache

from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]
"""An app, and the name of one of its migrations."""


def is_newer(applied: Iterable[Migration]) -> bool:
    return not _known_migrations().issuperset(applied)


def applied_migrations() -> list[Migration]:
    """Reads them from the site's database, which must have been migrated once."""
    return list(MigrationRecorder.Migration.objects.values_list("app", "name"))


@cache
def _known_migrations() -> frozenset[Migration]:
    return frozenset(MigrationLoader(None).disk_migrations)
