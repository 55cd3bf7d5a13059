"""Dealing from another page into a room that the visitor already has."""

from collections.abc import Iterator
from datetime import date, timedelta
from uuid import uuid4

from django.http import HttpRequest
from django.utils import timezone

from games.actions.play import play
from games.models import Game, Room
from games.protocol.commands import Deal
from games.protocol.values import board_of
from games.queries.daily import is_over
from games.queries.history import rooms_of
from games.queries.room_activity import activity_of, allows
from games.queries.rooms import get_room
from games.realtime import from_sync
from games.rules.deal_tables import Difficulty
from games.rules.variant import AnyBoard
from games.templatetags.figures import ago, game_title
from games.web.identity import caller_or_guest, known_caller

ROOMS_OFFERED = 5
DAILY_ABANDONED_AFTER = timedelta(hours=12)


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
    """The room that the home page offers for the caller's next game."""
    return next((room for room, _game in _reusable(request)), None)


def idle_room(request: HttpRequest) -> Room | None:
    """A private room that can be dealt in without asking, as it holds no game worth keeping."""
    for room, game in _reusable(request):
        abandoned = game.daily and timezone.now() - game.active_at > DAILY_ABANDONED_AFTER
        finished = game.status == Game.Status.WON or game.nodes == 1 or abandoned
        if finished and not room.public and activity_of(room) == "playing":
            return room
    return None


def _reusable(request: HttpRequest) -> Iterator[tuple[Room, Game]]:
    """Recent rooms that the caller opened, where a deal would end no race and no daily attempt."""
    person = caller_or_guest(request).id
    for room in rooms_of(person).filter(founder=person)[:ROOMS_OFFERED]:
        assert room.event
        game = room.event.game
        daily_is_open = game.daily and not is_over(game.daily, timezone.now())
        if not (daily_is_open and game.status == Game.Status.PLAYING) and allows(room, "play"):
            yield room, game


def deal_into(
    request: HttpRequest,
    code: str,
    variant: str,
    deal: int | None,
    board: AnyBoard | None,
    *,
    daily: date | None = None,
    listed: bool = False,
    difficulty: Difficulty | None = None,
    any_deal: bool = False,
) -> str:
    """Does what the host's `deal` command does, and returns the room's code."""
    room, host = get_room(code), known_caller(request)
    from_sync.spend_deal(host)
    command = Deal(
        type="deal",
        id=uuid4().hex,
        seq=room.seq,
        variant=variant,
        deal=deal,
        board=board_of(board) if board else None,
        daily=daily,
        listed=listed,
        difficulty=difficulty,
        any_deal=any_deal,
    )
    from_sync.announce(play(room.id, host, command).change)
    return room.code
