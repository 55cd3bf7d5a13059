"""Locking a room to newcomers.

Only a process knows who is on its sockets, so each one admits its own when it learns of the lock.
"""

from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone

from games import activity
from games.actions.announcements import Change
from games.actions.players.profiles import current_id, get_or_create_player
from games.actions.transactions import hosted_room, locked_room, save_revision
from games.identity.people import Person
from games.models import Admission, Racer, Room
from games.protocol.refusals import Refusal
from games.queries.access import check_not_removed, is_locked_out, is_removed
from games.wording import _

MOST_WAITING = 20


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
        room.entry_requests.all().delete()
    activity.record_on_commit("room_locked" if locked else "room_unlocked", room=room.code)


def admit(room_id: int, locked_at: datetime, people: Iterable[str]) -> Change:
    """Admits those who were there at `locked_at`, unless that lock has been lifted since."""
    with locked_room(room_id) as room:
        if room.locked_at != locked_at:
            return Change.of(room)
        _add_admissions(room, people)
        return save_revision(room)


def ask_to_enter(room_id: int, person: Person) -> Change:
    """Asking again, or when the room is open to them, changes nothing."""
    with locked_room(room_id) as room:
        check_not_removed(room, person.id)
        requests = room.entry_requests
        if not is_locked_out(room.id, person.id) or requests.filter(player=person.id).exists():
            return Change.of(room)
        if requests.filter(open=True).count() >= MOST_WAITING:
            message = _("Too many people are waiting to be let in. Try again later.")
            raise Refusal("limit_reached", message)
        requests.create(player=get_or_create_player(person))
        return save_revision(room)


def answer_entry_request(room_id: int, host: Person, person: str, *, admitted: bool) -> Change:
    """The host may also admit someone who has not asked."""
    with hosted_room(room_id, host) as room:
        person = current_id(person)
        if not admitted:
            room.entry_requests.filter(player=person).update(open=False)
        elif is_removed(room, person):
            raise Refusal("bad_message", _("You have removed that watcher."))
        else:
            let_in(room, person)
        return save_revision(room)


def let_in(room: Room, person: str) -> None:
    """Lets one person past the room's lock, if it has one. The caller holds the row lock."""
    if room.locked_at:
        _add_admissions(room, [person])
        room.entry_requests.filter(player=person).delete()


def _add_admissions(room: Room, people: Iterable[str]) -> None:
    rows = [Admission(room=room, person=person) for person in set(people)]
    Admission.objects.bulk_create(rows, ignore_conflicts=True)
