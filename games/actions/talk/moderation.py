"""Muting and removing watchers, and handing a room to one of them."""

from games.actions.players import enrol
from games.actions.races.results import retire, unsettled_race
from games.actions.transactions import Change, hosted_room, locked_room, newest_event, save_revision
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Game, Player, Restriction, Room
from games.protocol.refusals import Refusal
from games.queries.rooms import is_removed


def mute(room_id: int, host: Person, person: str, *, muted: bool) -> Change:
    """Unmuting also lets a removed watcher back in."""
    with hosted_room(room_id, host) as room:
        if muted:
            _restrict(room, person)
        else:
            room.restrictions.filter(person=person).delete()
        return save_revision(room)


def remove(room_id: int, host: Person, person: str) -> Change:
    with hosted_room(room_id, host) as room:
        restriction = _restrict(room, person)
        restriction.removed = True
        restriction.save(update_fields=["removed"])
        if race := unsettled_race(room):
            retire(race, person)
        if room.heir == person:
            room.heir = ""
        return save_revision(room, "heir")


def offer_room(room_id: int, host: Person, person: str | None) -> Change:
    with hosted_room(room_id, host) as room:
        if person == host.id:
            raise Refusal("bad_message", "The room is yours already.")
        if person and is_removed(room, person):
            raise Refusal("bad_message", "You have removed that watcher.")
        room.heir, room.declined_by = person or "", ""
        return save_revision(room, "heir", "declined_by")


def answer_room_offer(room_id: int, watcher: Person, *, accept: bool) -> Change:
    with locked_room(room_id) as room:
        if room.heir != watcher.id:
            raise Refusal("forbidden", "The room is not being offered to you.")
        room.heir = ""
        if accept:
            room.host = enrol(watcher)
            room.restrictions.filter(person=watcher.id).delete()
            room.offers.filter(person=watcher.id).delete()
            _hand_over_game(newest_event(room).game, room)
        else:
            room.declined_by = watcher.id
        return save_revision(room, "heir", "declined_by", "host")


def _hand_over_game(game: Game, room: Room) -> None:
    """A game in play goes with the room. Its new host has been watching the solver's verdicts."""
    if game.status == Game.Status.PLAYING:
        game.host = room.host
        game.assisted |= room.verdicts and game.nodes > 1
        game.save(update_fields=["host", "assisted"])


def _restrict(room: Room, person: str) -> Restriction:
    if person == room.host_id:
        raise Refusal("bad_message", "You cannot do that to yourself.")
    name = Player.objects.filter(id=person).values_list("name", flat=True).first() or ""
    restriction, added = room.restrictions.get_or_create(person=person, defaults={"name": name})
    if added and room.restrictions.count() > (limit := limits().room_restrictions):
        raise Refusal(
            "limit_reached", f"At most {limit} watchers can be muted or removed. Replace the link."
        )
    room.offers.filter(person=person).delete()
    return restriction
