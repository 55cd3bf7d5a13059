"""Giving a room another host: offering it, asking for a turn, and the founder's taking it back."""

from collections.abc import Collection
from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

from games import activity
from games.actions.announcements import Change
from games.actions.chat.posting import speaker
from games.actions.daily import record_hand_over
from games.actions.players.profiles import get_or_create_player
from games.actions.transactions import (
    hosted_room,
    locked_room,
    newest_event,
    save_revision,
    writing,
)
from games.identity.people import Person
from games.limits.definitions import limits, rate_limits_are_on
from games.models import Game, Player, Room, TurnRequest
from games.protocol.refusals import Refusal
from games.queries.access import check_is_offered_room, check_may_take_back, is_removed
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


def ask_for_turn(room_id: int, watcher: Person, *, asking: bool) -> Change:
    """Makes or withdraws a request. Asking while one's request stands changes nothing."""
    with locked_room(room_id) as room:
        if not asking:
            return _close_request(room, watcher.id)
        if room.host_id == watcher.id:
            raise Refusal("bad_message", _("The room is yours already."))
        player, requests = speaker(room, watcher), room.turn_requests
        if requests.filter(player=player, open=True).exists():
            return Change.of(room)
        # A closed request is kept for as long as its watcher has to wait.
        pause = limits().turn_request_seconds if rate_limits_are_on() else 0
        requests.filter(open=False, at__lte=timezone.now() - timedelta(seconds=pause)).delete()
        if requests.filter(player=player).exists():
            message = _("You can ask for a turn once in %(seconds)s seconds.")
            raise Refusal("rate_limited", message % {"seconds": pause})
        if requests.filter(open=True).count() >= (limit := limits().room_turn_requests):
            message = _("At most %(limit)s watchers can wait for a turn.")
            raise Refusal("limit_reached", message % {"limit": limit})
        TurnRequest.objects.create(room=room, player=player)
        return save_revision(room)


def decline_request(room_id: int, host: Person, person: str) -> Change:
    with hosted_room(room_id, host) as room:
        return _close_request(room, person)


def note_hosts_present(room_ids: Collection[int]) -> None:
    """Nothing is shown of this, so it raises no `revision`. A busy room is noted the next time."""
    with writing():
        free = Room.objects.filter(id__in=room_ids).select_for_update(skip_locked=True, no_key=True)
        Room.objects.filter(id__in=list(free.values_list("id", flat=True))).update(
            host_seen_at=timezone.now()
        )


def take_back(room_id: int, founder: Person, *, host_online: bool, started_at: datetime) -> Change:
    """`started_at` is when this process began to serve: no host could be here before that."""
    with locked_room(room_id) as room:
        check_may_take_back(room, founder)
        if room.host_id == founder.id:
            return Change.of(room)
        if host_online:
            raise Refusal("forbidden", _("The host is here. Ask them for a turn."))
        away = timezone.now() - max(room.host_seen_at, room.active_at, started_at)
        if (wait := ceil(limits().host_gone_seconds - away.total_seconds())) > 0:
            message = _("The host may be back in a moment. Try again in %(seconds)s s.")
            raise Refusal("forbidden", message % {"seconds": wait})
        return make_host(room, founder)


def make_host(room: Room, person: Person) -> Change:
    """A game in play goes with the room, to one who has been seeing its verdicts."""
    change = set_host(room, get_or_create_player(person))
    game = newest_event(room).game
    if game.status == Game.Status.PLAYING:
        game.former_host, game.former_assisted = game.host_id or "", game.assisted
        game.host = room.host
        game.assisted |= room.verdicts and game.nodes > 1
        game.save(update_fields=["host", "assisted", "former_host", "former_assisted"])
        record_hand_over(game)
    return change


def set_host(room: Room, player: Player) -> Change:
    """The caller holds the room's row lock."""
    activity.record_on_commit("handed_over", room=room.code, person=player.id, was=room.host_id)
    room.host, room.heir, room.declined_by = player, "", ""
    room.host_seen_at = timezone.now()
    room.restrictions.filter(person=player.id).delete()
    room.offers.filter(person=player.id).delete()
    room.markings.all().delete()
    room.turn_requests.filter(player=player).delete()
    return save_revision(room, "host", "heir", "declined_by", "host_seen_at")


def _close_request(room: Room, person: str) -> Change:
    if room.turn_requests.filter(player=person, open=True).update(open=False):
        return save_revision(room)
    return Change.of(room)
