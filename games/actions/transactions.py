"""The transaction and the lock that every action runs in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from django.db import connection, transaction
from django.db.models import F, QuerySet

from games.identity.people import Person
from games.models import Event, Game, Room, statements
from games.protocol.frames import State
from games.protocol.refusals import Refusal, no_such_room, unavailable
from games.queries.access import check_is_host, not_at_a_table
from games.wording import _

SQLITE_WAIT_SECONDS = 10

# SQLite has one writer, and a thread that finds it busy sleeps and retries, for up to 100 ms
# at a time. Queueing on a lock of our own hands it over at once.
_sqlite_writer = threading.RLock()


@dataclass(frozen=True, slots=True)
class Change:
    """Holds a room's `seq` and `revision` after an action, for `realtime` to announce."""

    room_id: int
    seq: int
    revision: int
    state: State | None = None
    """Set when the action added an event."""
    race_room_id: int | None = None
    """For an event at a racer's table, the room in which the race is watched."""

    @classmethod
    def of(cls, room: Room) -> Self:
        """The room as it stands, for an action that added no event."""
        return cls(room.id, room.seq, room.revision)


@contextmanager
def writing() -> Iterator[None]:
    """Opens a transaction that writes. Every action runs in one."""
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    if not _sqlite_writer.acquire(timeout=SQLITE_WAIT_SECONDS):
        raise unavailable()
    try:
        with transaction.atomic():
            yield
    finally:
        _sqlite_writer.release()


@contextmanager
def locked_room(room_id: int) -> Iterator[Room]:
    with writing():
        # No join here: after waiting for the lock, PostgreSQL would not read the joined rows anew.
        if (room := statements.find(Room, id=room_id, lock=True)) is None:
            raise no_such_room()
        yield room


@contextmanager
def hosted_room(room_id: int, person: Person, *, or_table: bool = False) -> Iterator[Room]:
    """A racer hosts their table, but may do no more there than play."""
    with locked_room(room_id) as room:
        check_is_host(room, person)
        if room.is_table and not or_table:
            raise not_at_a_table()
        yield room


def newest_event(room: Room) -> Event:
    """Reads a locked room's newest event, with its game."""
    event = statements.find(Event, id=room.event_id)
    game = event and statements.find(Game, id=event.game_id)
    assert event
    assert game
    event.game = game
    return event


def save_revision(room: Room, *fields: str) -> Change:
    """Saves `fields`, and marks the room as changed in a way that takes no seq."""
    room.revision += 1
    room.save(update_fields=["revision", *fields])
    return Change.of(room)


def raise_revisions(rooms: QuerySet[Room], *, announced: int | None = None) -> list[Change]:
    """Marks the rooms as changed. With `announced`, it returns only that many, the most recent."""
    rooms.update(revision=F("revision") + 1)
    rows = rooms.order_by("-active_at").values_list("id", "seq", "revision")
    return [Change(*row) for row in rows[:announced]]


def check_seq(room: Room, seq: int) -> None:
    if seq != room.seq:
        raise stale()


def stale() -> Refusal:
    return Refusal("stale", _("The board has changed since then."))
