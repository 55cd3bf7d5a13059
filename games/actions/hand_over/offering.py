"""The host's offer of the room to a watcher, and the watcher's answer."""

from games.actions.hand_over.hosts import make_host
from games.actions.transactions import Change, hosted_room, locked_room, save_revision
from games.identity.people import Person
from games.protocol.refusals import Refusal
from games.queries.access import check_is_offered_room, is_removed
from games.wording import _


def offer_room(room_id: int, host: Person, person: str | None) -> Change:
    with hosted_room(room_id, host) as room:
        if person == host.id:
            raise Refusal("bad_message", _("The room is yours already."))
        if person and is_removed(room, person):
            raise Refusal("bad_message", _("You have removed that watcher."))
        room.heir, room.declined_by = person or "", ""
        return save_revision(room, "heir", "declined_by")


def withdraw_room_offer(room_id: int, person: str) -> Change:
    """For when that person has left the room."""
    with locked_room(room_id) as room:
        if room.heir != person:
            return Change.of(room)
        room.heir = ""
        return save_revision(room, "heir")


def answer_room_offer(room_id: int, watcher: Person, *, accept: bool) -> Change:
    with locked_room(room_id) as room:
        check_is_offered_room(room, watcher)
        if accept:
            return make_host(room, watcher)
        room.heir, room.declined_by = "", watcher.id
        room.turn_requests.filter(player=watcher.id).update(open=False)
        return save_revision(room, "heir", "declined_by")
