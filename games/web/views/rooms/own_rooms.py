"""Dealing from another page into a room that the visitor already has."""

from collections.abc import Iterator
from uuid import uuid4

from django.http import HttpRequest
from django.utils import timezone

from games.actions.daily import set_aside
from games.actions.play.commands import play
from games.actions.transactions import writing
from games.models import Game, Room
from games.protocol.commands import Deal
from games.protocol.daily import DealChoice
from games.queries.daily import is_over
from games.queries.players.history import rooms_of
from games.queries.rooms.activity import activity_of, allows
from games.realtime import from_sync
from games.templatetags.figures import ago, game_title
from games.web.identity import caller_or_guest, known_caller

ROOMS_OFFERED = 5


def own_rooms(request: HttpRequest) -> list[dict[str, str]]:
    """The caller's most recent rooms, with enough of each to tell them apart."""
    rooms = rooms_of(caller_or_guest(request).id)[:ROOMS_OFFERED]
    return [
        {
            "code": room.code,
            "title": f"{room.title or game_title(room.event.game)} · {ago(room.active_at)}",
        }
        for room in rooms
        if room.event
    ]


def room_to_reuse(request: HttpRequest) -> Room | None:
    """The room that the home page offers for the caller's next game.

    It is never one where their attempt at a daily deal is under way, as they have only the one.
    """
    for room, game in _reusable(request):
        if not (game.daily and game.is_under_way and not is_over(game.daily, timezone.now())):
            return room
    return None


def idle_room(request: HttpRequest) -> Room | None:
    """A private room that can be dealt in without asking, as it holds no game under way."""
    return next(_idle(request), None)


def unused_room(request: HttpRequest) -> Room | None:
    """A room that would otherwise be left behind: nothing was played or said, and nobody came."""
    for room in _idle(request):
        used = room.title or room.last_line or room.games.filter(nodes__gt=1).exists()
        if not (used or room.races.exists() or from_sync.present_in(room.id) - {room.host_id}):
            return room
    return None


def _idle(request: HttpRequest) -> Iterator[Room]:
    for room, game in _reusable(request):
        if not (game.is_under_way or room.public) and activity_of(room) == "playing":
            yield room


def _reusable(request: HttpRequest) -> Iterator[tuple[Room, Game]]:
    """Recent rooms that the caller opened, where a deal would end no race."""
    person = caller_or_guest(request).id
    for room in rooms_of(person).filter(founder=person)[:ROOMS_OFFERED]:
        assert room.event
        if allows(room, "play"):
            yield room, room.event.game


def deal_into(request: HttpRequest, room: Room, variant: str, choice: DealChoice) -> str:
    """Does what the host's `deal` command does, and returns the room's code.

    It is refused if anything has been played since `room` was read.
    """
    assert room.event
    host = known_caller(request)
    from_sync.spend_deal(host)
    command = Deal(type="deal", id=uuid4().hex, seq=room.seq, variant=variant, **dict(choice))
    with writing():
        play(room.id, host, command)
        set_aside(room.event.game)
    return room.code
