"""The host's offer of the room to a watcher, and the watcher's answer."""

from games.actions.hand_over.hosts import make_host
from games.actions.transactions import Change, hosted_room, locked_room, save_revision
from games.identity.people import Person
from games.protocol.refusals import Refusal
from games.queries.rooms import is_removed
from games.wording import _


def offer_room(room_id: int, host: Person, person: str | None) -> Change:
    with hosted_room(room_id, host) as room:
        if person == host.id:
            raise Refusal("bad_message", _("The room is yours already."))
        if person and is_removed(room, person):
            raise Refusal("bad_message", _("You have removed that watcher."))
        room.heir, room.declined_by = person or "", ""
        return save_revision(room, "heir", "declined_by")


def answer_room_offer(room_id: int, watcher: Person, *, accept: bool) -> Change:
    with locked_room(room_id) as room:
        if room.heir != watcher.id:
            raise Refusal("forbidden", _("The room is not being offered to you."))
        if accept:
            return make_host(room, watcher)
        room.heir, room.declined_by = "", watcher.id
        room.turn_requests.filter(player=watcher.id).update(open=False)
        return save_revision(room, "heir", "declined_by")
