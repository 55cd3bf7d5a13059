"""Dealing from another page into a room that the visitor already has."""

from uuid import uuid4

from django.http import HttpRequest

from games.actions.play import play
from games.protocol.commands import Deal
from games.protocol.values import board_of
from games.queries.history import rooms_of
from games.queries.rooms import get_room
from games.realtime import from_sync
from games.rules.variant import AnyBoard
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


def deal_into(
    request: HttpRequest, code: str, variant: str, deal: int | None, board: AnyBoard | None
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
    )
    from_sync.announce(play(room.id, host, command).change)
    return room.code
