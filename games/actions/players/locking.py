"""Keeping what a person does apart from what is done to their identity.

An action that writes in someone's name holds their row, as many may at once. An action that changes
an identity locks that row for itself, with every room that names the person. SQLite has one writer
at a time, and needs neither.
"""

from collections.abc import Collection
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from games.actions.players.columns import challenges_naming, rooms_naming
from games.models import Player


def hold_players(people: list[str]) -> None:
    """Waits for any change to these people, and keeps others off until the transaction ends."""
    if connection.vendor != "sqlite":
        # The locks that the ORM offers are stronger, and would make a person's actions queue.
        statement = "SELECT id FROM games_player WHERE id = ANY(%s) FOR KEY SHARE"
        list(Player.objects.raw(statement, [people]))


def lock_people(people: Collection[str], *more: QuerySet[Any]) -> None:
    """Locks the players, their rooms and challenges, and `more`. It must be the first lock.

    It takes all the rows or none, and waits for a busy one only while it has none. So it cannot
    deadlock, in whichever order other actions take the same rows.
    """
    if connection.vendor == "sqlite":
        return
    wanted = [Player.objects.filter(id__in=people), rooms_naming(people), *more]
    wanted.append(challenges_naming(people))
    busy: QuerySet[Any] | None = Player.objects.none()
    while busy is not None:
        # Rolling back to this savepoint releases the locks that were taken since.
        with transaction.atomic():
            list(busy.select_for_update().values_list("pk"))
            busy = _lock_until_busy(wanted)
            transaction.set_rollback(busy is not None)


def _lock_until_busy(wanted: list[QuerySet[Any]]) -> QuerySet[Any] | None:
    """Returns the first row that another transaction has, or None if all are now locked."""
    for rows in wanted:
        keys = rows.values_list("pk", flat=True)
        locked = set(keys.select_for_update(skip_locked=True))
        if missed := set(keys) - locked:
            busy: QuerySet[Any] = rows.model._default_manager.filter(pk=min(missed))
            return busy
    return None
