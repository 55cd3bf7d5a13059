"""A saved game, its events and its chat."""

from datetime import datetime
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from ninja import Query, Router, Status
from pydantic import Field

from games.actions.play import saved_games
from games.models import Game
from games.protocol import values
from games.protocol.frames import Line
from games.protocol.values import AnyBoard, Event, Someone, Value, board_of
from games.queries.access import check_is_host, only_the_host
from games.queries.chat import replay_lines
from games.queries.play.games import events_after, get_game
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.identity import caller, known_caller
from games.web.links import absolute
from games.web.lookups import game_for_caller

router = Router(tags=["games"], by_alias=True)


class Page(Value):
    after: int = 0
    limit: Annotated[int, Field(ge=1, le=2000)] = 500


class GameSettings(RequestBody):
    share_chat: bool | None = Field(
        default=None, description="Gives anyone with the game's id what was said in private."
    )
    title: str | None = Field(default=None, description="Only for an imported game.")


class GameShown(Value):
    """It never names its room: a shared replay is no invitation."""

    id: str
    url: str
    title: str = Field(description="What its position is called, or empty.")
    variant: str
    deal: int | None
    status: values.Status
    score: int
    moves: int
    clock: int
    start: AnyBoard
    board: AnyBoard
    assisted: bool
    advised: bool
    imported: bool
    share_chat: bool
    created_at: datetime
    host: Someone | None
    mine: bool


class RoomOfGame(Value):
    code: str


class Events(Value):
    events: list[Event]
    more: bool


class Lines(Value):
    lines: list[Line]
    more: bool


@router.get("/games/{game_id}", response={200: GameShown, **PROBLEMS})
def show_game(request: HttpRequest, game_id: str) -> GameShown:
    return game_shown(request, game_for_caller(request, game_id))


@router.patch("/games/{game_id}", response={200: GameShown, **PROBLEMS})
def configure_game(request: HttpRequest, game_id: str, body: GameSettings) -> GameShown:
    """Host only."""
    saved_games.configure_game(get_game(game_id).id, known_caller(request), **dict(body))
    return game_shown(request, game_for_caller(request, game_id))


@router.delete("/games/{game_id}", response={204: None, **PROBLEMS})
def delete_game(request: HttpRequest, game_id: str) -> Status[None]:
    """Host only. A room that is showing the game is dealt a new one."""
    saved_games.delete_game(get_game(game_id).id, known_caller(request))
    return Status(204, None)


@router.get("/games/{game_id}/room", response={200: RoomOfGame, **PROBLEMS})
def show_room_of_game(request: HttpRequest, game_id: str) -> RoomOfGame:
    """Only for the room's host, who may have missed the answer that gave it a new link."""
    room = game_for_caller(request, game_id).room
    if room is None:
        raise only_the_host()
    check_is_host(room, known_caller(request))
    return RoomOfGame(code=room.code)


@router.get("/games/{game_id}/events", response={200: Events, **PROBLEMS})
def list_events(request: HttpRequest, game_id: str, page: Query[Page]) -> HttpResponse:
    """Oldest first: those after the seq `after`, or all from the deal on."""
    events, more = events_after(game_for_caller(request, game_id), page.after, page.limit)
    body = b'{"events":[%s],"more":%s}' % (b",".join(events), b"true" if more else b"false")
    return HttpResponse(body, content_type="application/json")


@router.get("/games/{game_id}/chat", response={200: Lines, **PROBLEMS})
def list_chat(request: HttpRequest, game_id: str, page: Query[Page]) -> Lines:
    """What was said during the game, after the line `after`, as far as the caller may read it."""
    asker = person.id if (person := caller(request)) else None
    lines, more = replay_lines(game_for_caller(request, game_id), asker, page.after, page.limit)
    return Lines(lines=lines, more=more)


def game_shown(request: HttpRequest, game: Game) -> GameShown:
    person = caller(request)
    as_stored = ("id", "variant", "deal", "status", "score", "moves", "clock", "created_at")
    flags = ("assisted", "advised", "imported", "share_chat")
    return GameShown(
        **{name: getattr(game, name) for name in (*as_stored, *flags)},
        title=game.title,
        url=absolute(request, reverse("replay", args=[game.id])),
        start=board_of(game.start),
        board=board_of(game.board),
        host=Someone(person=game.host.id, name=game.host.name) if game.host else None,
        mine=person is not None and person.id == game.host_id,
    )
