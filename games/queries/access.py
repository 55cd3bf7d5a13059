"""Who may enter a room, and whether the room is on the public lists."""

from hmac import compare_digest

from django.db.models import Q

from games.identity.people import Person
from games.limits.definitions import public_lists_are_on
from games.models import Game, Room
from games.protocol.refusals import Refusal
from games.wording import _


def may_be_listed(room: Room) -> bool:
    return public_lists_are_on() and not room.barred


def is_listed(room: Room) -> bool:
    return room.public and may_be_listed(room)


def is_locked_out(room_id: int | None, person: str | None) -> bool:
    """A lock lets in the host, the founder, and those who were there."""
    locked = Room.objects.filter(id=room_id or 0, locked_at__isnull=False)
    if person:
        locked = locked.exclude(Q(host=person) | Q(founder=person) | Q(admissions__person=person))
    return locked.exists()


def check_may_enter(room: Room, person: Person | None, overlay_key: str = "") -> None:
    check_not_suspended(person)
    if room.locked_at and not is_overlay_key(overlay_key, room.overlay_key):
        check_not_locked_out(room.id, person)


def check_not_locked_out(room_id: int | None, person: Person | None) -> None:
    if is_locked_out(room_id, person.id if person else None):
        raise locked_out()


def check_lock_on_game(game: Game, person: Person | None) -> None:
    """A game in play is closed to those who are locked out of the room in which it is watched."""
    if game.status == Game.Status.PLAYING:
        check_not_locked_out(game.watched_room_id, person)


def check_not_suspended(person: Person | None) -> None:
    if person and person.suspended:
        raise suspended()


def is_overlay_key(given: str, key: str) -> bool:
    return compare_digest(given.encode(errors="replace"), key.encode())


def locked_out() -> Refusal:
    return Refusal(
        "forbidden", _("The host has locked this room to newcomers. Ask them to unlock it.")
    )


def suspended() -> Refusal:
    return Refusal("forbidden", _("The operator of this site has suspended you."))
