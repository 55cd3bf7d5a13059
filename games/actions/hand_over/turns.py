"""Asking the host for a turn, and the founder's taking a room back from a host who has gone."""

from collections.abc import Collection
from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

from games.actions.chat.posting import speaker
from games.actions.hand_over.hosts import make_host
from games.actions.transactions import Change, hosted_room, locked_room, save_revision, writing
from games.identity.people import Person
from games.limits.definitions import limits, rate_limits_are_on
from games.models import Room, TurnRequest
from games.protocol.refusals import Refusal
from games.queries.access import check_may_take_back
from games.wording import _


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


def _close_request(room: Room, person: str) -> Change:
    if room.turn_requests.filter(player=person, open=True).update(open=False):
        return save_revision(room)
    return Change.of(room)
