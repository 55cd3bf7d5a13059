"""Locking a room to newcomers.

Only a process knows who is on its sockets, so each one admits its own when it learns of the lock.
"""

from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone

from games import activity
from games.actions.transactions import Change, locked_room, save_revision
from games.models import Admission, Racer, Room


def set_lock(room: Room, present: Iterable[str], *, locked: bool) -> None:
    """The caller holds the row lock, and saves `locked_at`. Locking again admits nobody."""
    if locked == (room.locked_at is not None):
        return
    room.locked_at = timezone.now() if locked else None
    if locked:
        racers = Racer.objects.filter(race__room=room, race__ended_at=None)
        _add_admissions(room, [room.host_id, *present, *racers.values_list("person", flat=True)])
    else:
        room.admissions.all().delete()
    activity.record_on_commit("room_locked" if locked else "room_unlocked", room=room.code)


def admit(room_id: int, locked_at: datetime, people: Iterable[str]) -> Change:
    """Admits those who were there at `locked_at`, unless that lock has been lifted since."""
    with locked_room(room_id) as room:
        if room.locked_at != locked_at:
            return Change.of(room)
        _add_admissions(room, people)
        return save_revision(room)


def _add_admissions(room: Room, people: Iterable[str]) -> None:
    rows = [Admission(room=room, person=person) for person in set(people)]
    Admission.objects.bulk_create(rows, ignore_conflicts=True)
