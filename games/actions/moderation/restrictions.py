"""Muting and removing watchers."""

from games import activity
from games.actions.announcements import Change
from games.actions.chat.readers import hide_past_from
from games.actions.moderation.locks import let_in
from games.actions.players.profiles import current_id
from games.actions.races.results import retire, unsettled_race
from games.actions.transactions import hosted_room, save_revision
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Player, Restriction, Room
from games.protocol.refusals import Refusal
from games.queries.access import is_removed
from games.wording import _


def mute(room_id: int, host: Person, person: str, *, muted: bool) -> Change:
    """Unmuting also lets a removed watcher back in, even past a lock."""
    with hosted_room(room_id, host) as room:
        person = current_id(person)
        if muted:
            withdraw(room, _restrict(room, person))
        else:
            if is_removed(room, person):
                hide_past_from(room, person)
                let_in(room, person)
            room.restrictions.filter(person=person).delete()
        event = "muted" if muted else "unmuted"
        activity.record_on_commit(event, room=room.code, person=person, by=host.id)
        return save_revision(room)


def remove(room_id: int, host: Person, person: str) -> Change:
    with hosted_room(room_id, host) as room:
        person = current_id(person)
        restriction = _restrict(room, person)
        if not restriction.removed:
            restriction.removed, restriction.last_line = True, room.last_line
            restriction.save(update_fields=["removed", "last_line"])
        activity.record_on_commit("removed", room=room.code, person=person, by=host.id)
        withdraw(room, restriction)
        return save_revision(room, "heir")


def withdraw(room: Room, restriction: Restriction) -> None:
    """Ends what a restricted person had under way in a locked room. The caller saves `heir`."""
    person = restriction.person
    room.offers.filter(person=person).delete()
    room.markings.filter(player_id=person).delete()
    room.turn_requests.filter(player=person).update(open=False)
    if restriction.removed:
        room.entry_requests.filter(player=person).delete()
        if race := unsettled_race(room):
            retire(race, person)
        if room.heir == person:
            room.heir = ""


def pass_on_restrictions(person: str, other: str, *, merging: bool = False) -> None:
    """Restricts the other wherever the person is restricted, and as much. Both are locked."""
    restrictions = Restriction.objects.filter(person=person).select_related("room")
    for restriction in restrictions.exclude(room__host=other):
        room = restriction.room
        # Otherwise someone could take one identity after another until the host's list is full.
        if not merging and room.restrictions.count() >= limits().room_restrictions // 2:
            continue
        theirs, _is_new = room.restrictions.get_or_create(
            person=other, defaults={"name": restriction.name}
        )
        if restriction.removed and (not theirs.removed or restriction.last_line < theirs.last_line):
            theirs.removed, theirs.last_line = True, restriction.last_line
            theirs.save(update_fields=["removed", "last_line"])
        withdraw(room, theirs)
        save_revision(room, "heir")


def _restrict(room: Room, person: str) -> Restriction:
    if person == room.host_id:
        raise Refusal("bad_message", _("You cannot do that to yourself."))
    name = Player.objects.filter(id=person).values_list("name", flat=True).first() or ""
    restriction, added = room.restrictions.get_or_create(person=person, defaults={"name": name})
    if added and room.restrictions.count() > (limit := limits().room_restrictions):
        raise Refusal(
            "limit_reached",
            _("At most %(limit)s watchers can be muted or removed. Replace the link.")
            % {"limit": limit},
        )
    return restriction
