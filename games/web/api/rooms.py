"""Opening, listing, changing and deleting rooms."""

from typing import Annotated

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from ninja import Query, Router, Status
from pydantic import Field

from games.actions.moderation import locks
from games.actions.play.commands import check_start
from games.actions.play.deal_choice import chosen_number
from games.actions.races.lifecycle import settle_due_races
from games.actions.rooms import hosting
from games.actions.text import clean_title
from games.limits import quotas
from games.models import Room
from games.protocol.daily import DealChoice
from games.protocol.frames import RoomInfo, State
from games.protocol.rooms import Scoreboard
from games.protocol.values import (
    ALL_VARIANTS,
    LARGEST_SEQ,
    Advice,
    Someone,
    Value,
    VariantFilter,
    VariantName,
)
from games.queries.access import room_lines_for
from games.queries.chat import recent_lines
from games.queries.rooms.reading import get_room, info_of, public_rooms, state_of
from games.queries.rooms.scoreboard import scoreboard_of
from games.realtime import from_sync
from games.rules.registry import DEFAULT
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.api.play.games import Lines
from games.web.identity import caller, caller_for_write, known_caller, new_token_of
from games.web.links import absolute, client_address
from games.web.lookups import room_for_caller

router = Router(tags=["rooms"], by_alias=True)


class NewRoom(DealChoice, RequestBody):
    variant: VariantName | None = None
    title: str | None = None
    public: bool | None = None


class RoomSettings(RequestBody):
    title: str | None = None
    public: bool | None = None
    advice: Advice | None = None
    verdicts: bool | None = None
    locked: bool | None = Field(default=None, description="Keeps out all who are not here now.")
    slow_seconds: Annotated[int, Field(ge=0, le=3600)] | None = Field(
        default=None, description="The least time between a watcher's lines or offers. 0 is none."
    )
    vote_seconds: Annotated[int, Field(ge=5, le=120)] | None = Field(
        default=None, description="Lets the crowd play, with this long for a vote. Null ends that."
    )


class EarlierPage(Value):
    before: int = LARGEST_SEQ
    limit: Annotated[int, Field(ge=1, le=2000)] = 500
    suggestions: bool = Field(default=True, description="False gives chat lines alone.")


class RoomShown(RoomInfo):
    url: str
    state: State


class RoomOpened(RoomShown):
    token: Annotated[str | None, Field(exclude_if=lambda token: token is None)] = None
    """Only for a caller who had no identity."""


class RoomListed(Value):
    code: str
    url: str
    title: str
    host: Someone
    watchers: int
    host_online: bool
    state: State


class PublicRooms(Value):
    rooms: list[RoomListed]


@router.post("/rooms", response={201: RoomOpened, **PROBLEMS})
def open_room(request: HttpRequest, body: NewRoom | None = None) -> Status[RoomOpened]:
    """With the deal or board that is asked for, else a random deal, of FreeCell unless told."""
    body = body or NewRoom()
    variant = body.variant or DEFAULT.name
    board = body.board.to_rules(variant) if body.board else None
    # Whatever can be refused is, before it can use up the quota.
    title = clean_title(body.title or "")
    board_title = body.board_title and clean_title(body.board_title)
    check_start(body.deal, board)
    number = chosen_number(body, variant)
    caller(request)
    quotas.spend("rooms", client_address(request))
    room = hosting.open_room(
        caller_for_write(request),
        deal=number,
        board=board,
        board_title=board_title,
        title=title,
        public=bool(body.public),
        variant=variant,
        daily=body.daily,
        listed=bool(body.listed),
        difficulty=body.difficulty,
        any_deal=body.any_deal,
        utc_offset=body.utc_offset,
    )
    return Status(201, RoomOpened(**dict(_shown(request, room)), token=new_token_of(request)))


@router.get("/rooms", response={200: PublicRooms, **PROBLEMS})
def list_public_rooms(request: HttpRequest, variant: VariantFilter = ALL_VARIANTS) -> PublicRooms:
    """The rooms that their hosts have made public, the most recently played first."""
    counts = from_sync.headcounts()
    return PublicRooms(
        rooms=[
            RoomListed(
                code=room.code,
                url=_url(request, room),
                title=room.title,
                host=Someone(person=room.host_id, name=room.host.name),
                watchers=counts[room.id].watchers if room.id in counts else 0,
                host_online=room.id in counts and counts[room.id].host_online,
                state=state_of(room),
            )
            for room in public_rooms(variant)
        ]
    )


@router.get("/rooms/{code}", response={200: RoomShown, **PROBLEMS})
def show_room(request: HttpRequest, code: str) -> RoomShown:
    return _shown(request, room_for_caller(request, code))


@router.get("/rooms/{code}/chat", response={200: Lines, **PROBLEMS})
def list_room_chat(request: HttpRequest, code: str, page: Query[EarlierPage]) -> Lines:
    """The newest lines before the line `before`, oldest first, as a socket would be shown them."""
    room, person = room_for_caller(request, code), caller(request)
    readable = room_lines_for(room, person.id if person else None)
    if readable is not None and not page.suggestions:
        readable &= Q(packed_moves="")
    lines = recent_lines(room, readable, before=page.before, limit=page.limit + 1)
    return Lines(lines=lines[-page.limit :], more=len(lines) > page.limit)


@router.patch("/rooms/{code}", response={200: RoomShown, **PROBLEMS})
def configure_room(request: HttpRequest, code: str, body: RoomSettings) -> RoomShown:
    """Host only. It takes effect on open sockets."""
    room_id, host = get_room(code).id, known_caller(request)
    present = from_sync.present_in(room_id) if body.locked or body.public else ()
    hosting.configure_room(room_id, host, **body.model_dump(exclude_unset=True), present=present)
    return _shown(request, get_room(code))


@router.delete("/rooms/{code}", response={204: None, **PROBLEMS})
def delete_room(request: HttpRequest, code: str) -> Status[None]:
    """Host only. The room's games stay."""
    hosting.delete_room(get_room(code).id, known_caller(request))
    return Status(204, None)


@router.post("/rooms/{code}/entry-requests", response={204: None, **PROBLEMS})
def ask_to_enter(request: HttpRequest, code: str) -> Status[None]:
    """Asks the host of a locked room to let the caller in. Asking again changes nothing."""
    room_id = get_room(code).id
    known_caller(request)
    locks.ask_to_enter(room_id, caller_for_write(request))
    return Status(204, None)


@router.get("/rooms/{code}/games", response={200: Scoreboard, **PROBLEMS})
def list_room_games(
    request: HttpRequest, code: str, variant: VariantFilter = ALL_VARIANTS
) -> Scoreboard:
    """Those since the link was last replaced, with each person's wins."""
    room, person = room_for_caller(request, code), caller(request)
    settle_due_races()
    return scoreboard_of(room, variant, person.id if person else None)


def _shown(request: HttpRequest, room: Room) -> RoomShown:
    return RoomShown(**dict(info_of(room)), url=_url(request, room), state=state_of(room))


def _url(request: HttpRequest, room: Room) -> str:
    return absolute(request, reverse("room", args=[room.code]))
