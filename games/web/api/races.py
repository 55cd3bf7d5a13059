"""Opening, joining, starting and ending races."""

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from games.actions.play.commands import check_start
from games.actions.races import lifecycle
from games.identity.people import Person
from games.limits import quotas
from games.protocol.races import Race, TimeLimit
from games.protocol.values import AnyBoard, DealNumber, VariantName
from games.queries.races.reading import get_race
from games.queries.rooms.reading import get_room
from games.realtime import from_sync
from games.rules.registry import DEFAULT
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS, Problem
from games.web.identity import caller_for_write, known_caller
from games.web.links import client_address
from games.web.lookups import race_for_caller

router = Router(tags=["races"], by_alias=True)

DEFAULT_SECONDS = 600


class NewRace(RequestBody):
    variant: VariantName | None = Field(default=None, description="If left out, FreeCell.")
    deal: DealNumber | None = Field(default=None, description="If left out, a random winnable one.")
    board: AnyBoard | None = Field(default=None, description="A position, in place of a deal.")
    board_title: str | None = Field(
        default=None, description="If left out, the title under which you saved that board."
    )
    seconds: TimeLimit | None = Field(
        default=None, description=f"The time limit. If left out, {DEFAULT_SECONDS}."
    )


@router.post("/rooms/{code}/races", response={201: Race, **PROBLEMS})
def open_race(request: HttpRequest, code: str, body: NewRace | None = None) -> Status[Race]:
    """Host only. A room has one race at a time, and its own game waits until that is over."""
    room, host, body = get_room(code), known_caller(request), body or NewRace()
    # Whatever can be refused is, before it can use up the quota.
    lifecycle.check_may_open(room, host)
    check_start(body.deal, board := body.board.to_rules(body.variant) if body.board else None)
    quotas.spend("races", client_address(request))
    race = lifecycle.open_race(
        room.id,
        host,
        variant=board.variant if board else body.variant or DEFAULT.name,
        board=board,
        title=body.board_title,
        deal=body.deal,
        seconds=body.seconds or DEFAULT_SECONDS,
    )
    return Status(201, race_for_caller(request, race.id))


@router.get("/races/{race_id}", response={200: Race, **PROBLEMS})
def show_race(request: HttpRequest, race_id: str) -> Race:
    return race_for_caller(request, race_id)


@router.post("/races/{race_id}/join", response={200: Race, 409: Problem, **PROBLEMS})
def join_race(request: HttpRequest, race_id: str) -> Race:
    """For anyone with an identity, while the race is open. Joining again changes nothing."""
    _rate_limited_caller(request, race_id)
    lifecycle.join(race_id, caller_for_write(request))
    return race_for_caller(request, race_id)


@router.post("/races/{race_id}/leave", response={200: Race, **PROBLEMS})
def leave_race(request: HttpRequest, race_id: str) -> Race:
    """A racer withdraws before the start, and gives up after it."""
    lifecycle.leave(race_id, _rate_limited_caller(request, race_id))
    return race_for_caller(request, race_id)


@router.post("/races/{race_id}/start", response={200: Race, 409: Problem, **PROBLEMS})
def start_race(request: HttpRequest, race_id: str) -> Race:
    """Host only. It needs one racer, and begins the countdown. Starting again changes nothing."""
    lifecycle.start(race_id, known_caller(request))
    return race_for_caller(request, race_id)


@router.post("/races/{race_id}/end", response={200: Race, **PROBLEMS})
def end_race(request: HttpRequest, race_id: str) -> Race:
    """Host only. Before the start it calls the race off. Ending again changes nothing."""
    lifecycle.end(race_id, known_caller(request))
    return race_for_caller(request, race_id)


def _rate_limited_caller(request: HttpRequest, race_id: str) -> Person:
    race, person = get_race(race_id), known_caller(request)
    from_sync.spend_race_entry(person, race.id)
    return person
