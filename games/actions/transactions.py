"""The transaction and the lock that every action runs in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import F, QuerySet

from games.actions.announcements import Change, announce
from games.identity.people import Person
from games.models import Event, Game, Room, statements
from games.protocol.refusals import Refusal, no_such_room, unavailable
from games.queries.access import check_is_host, not_at_a_table
from games.wording import _

SQLITE_WAIT_SECONDS = 10
# Processes find the changes to more rooms than these, if anyone is in them, at their next check.
ROOMS_ANNOUNCED = 10

# SQLite has one writer, and a thread that finds it busy sleeps and retries, for up to 100 ms
# at a time. Queueing on a lock of our own hands it over at once.
_sqlite_writer = threading.RLock()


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


def lock_rooms(rooms: QuerySet[Room]) -> None:
    """Locks several rooms in the order of their ids, since any other order can deadlock."""
    list(rooms.select_for_update().order_by("id").values_list("id"))


def newest_event(room: Room) -> Event:
    """Reads a locked room's newest event, with its game."""
    event = statements.find(Event, id=room.event_id)
    game = event and statements.find(Game, id=event.game_id)
    assert event
    assert game
    event.game = game
    return event


def save_revision(room: Room, *fields: str) -> Change:
    """Saves `fields`, and announces that the room has changed in a way that takes no seq."""
    room.revision += 1
    room.save(update_fields=["revision", *fields])
    announce(change := Change.of(room))
    return change


def raise_revisions(rooms: QuerySet[Room], **values: object) -> None:
    """Does the same for many locked rooms, setting `values` in each."""
    recent = rooms.order_by("-active_at").values_list("id", "seq", "revision")
    for room_id, seq, revision in recent[:ROOMS_ANNOUNCED]:
        announce(Change(room_id, seq, revision + 1))
    rooms.update(revision=F("revision") + 1, **values)


def check_seq(room: Room, seq: int) -> None:
    if seq != room.seq:
        raise stale()


def stale() -> Refusal:
    return Refusal("stale", _("The board has changed since then."))
