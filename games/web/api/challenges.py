"""Making, showing, playing and deleting challenges."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, set_response_etag
from ninja import Path, Router, Status
from pydantic import Field

from games.actions.challenges import attempts, deletion, entrants, in_rooms, rounds
from games.limits import quotas
from games.protocol.challenges import Challenge, ChallengeListed, NewRound, Round, RoundTable
from games.protocol.values import PersonId, Value
from games.queries.access import check_is_host, check_may_see_round_games, check_owns
from games.queries.challenges.reading import challenges_of, get_challenge, get_round
from games.queries.challenges.showing import newest_tables, show_round
from games.queries.challenges.spreadsheet import standings_csv
from games.queries.rooms.reading import get_room
from games.realtime import from_sync
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS, Problem
from games.web.identity import caller, caller_for_write, known_caller
from games.web.links import client_address
from games.web.lookups import challenge_for_caller

router = Router(tags=["challenges"], by_alias=True)

ROUND = "/challenges/{challenge_id}/rounds/{number}"


class NewChallenge(RequestBody):
    title: str
    rounds: list[NewRound]


class Started(Value):
    table: str = Field(description="The code to play at, through `/ws/rooms/TABLE/`.")


class RoundTables(Value):
    tables: list[RoundTable] = Field(description="Up to 40: those in play, and then the best.")


class EntrantSettings(RequestBody):
    removed: bool


class RoundToDeal(RequestBody):
    challenge: str | None = Field(default=None, description="If left out, the one that is on show.")
    number: int


class OwnChallenges(Value):
    challenges: list[ChallengeListed] = Field(
        description="The latest 100. Those with a round to play come first."
    )


@router.post("/challenges", response={201: Challenge, **PROBLEMS})
def create_challenge(request: HttpRequest, body: NewChallenge) -> HttpResponse:
    """For anyone with an identity. It is unlisted: only those who have its link can find it."""
    known_caller(request)
    quotas.spend("challenges", client_address(request))
    made = rounds.create_challenge(caller_for_write(request), body.title, body.rounds)
    return _json(challenge_for_caller(request, made.id), status=201)


@router.get("/challenges/{challenge_id}", response={200: Challenge, **PROBLEMS})
def show_challenge(request: HttpRequest, challenge_id: str, results: bool = True) -> HttpResponse:
    """With `results=false` each round's `results` is empty, which makes a big one much quicker."""
    return _if_changed(request, challenge_for_caller(request, challenge_id, results=results))


@router.delete("/challenges/{challenge_id}", response={204: None, **PROBLEMS})
def delete_challenge(request: HttpRequest, challenge_id: str) -> Status[None]:
    """Owner only. Attempts end, and the entrants keep their games."""
    deletion.delete_challenge(challenge_id, known_caller(request))
    return Status(204, None)


@router.post("/challenges/{challenge_id}/rounds", response={200: Challenge, **PROBLEMS})
def add_round(
    request: HttpRequest, challenge_id: str, body: NewRound | None = None, results: bool = True
) -> HttpResponse:
    """Owner only."""
    rounds.add_round(challenge_id, known_caller(request), body or NewRound())
    return _json(challenge_for_caller(request, challenge_id, results=results))


@router.get(ROUND, response={200: Round, **PROBLEMS})
def show_one_round(request: HttpRequest, challenge_id: str, number: int) -> HttpResponse:
    round, person = get_round(get_challenge(challenge_id), number), caller(request)
    return _if_changed(request, show_round(round, person.id if person else None))


@router.get(f"{ROUND}/tables", response={200: RoundTables, **PROBLEMS})
def list_tables(request: HttpRequest, challenge_id: str, number: int) -> HttpResponse:
    """The newest boards of a round, for those who may see its games."""
    round, person = get_round(get_challenge(challenge_id), number), caller(request)
    check_may_see_round_games(round, person)
    tables = newest_tables(show_round(round, person.id if person else None))
    return _if_changed(request, RoundTables(tables=tables))


@router.post(f"{ROUND}/start", response={200: Started, 409: Problem, **PROBLEMS})
def start_round(request: HttpRequest, challenge_id: str, number: int) -> Started:
    """For anyone with an identity. The clock starts now. Asking again gives the same table."""
    round = get_round(get_challenge(challenge_id), number)
    if table := attempts.table_of(round, known_caller(request)):
        return Started(table=table)
    quotas.spend("attempts", client_address(request))
    return Started(table=attempts.start_attempt(challenge_id, number, caller_for_write(request)))


@router.post(f"{ROUND}/leave", response={200: Challenge, **PROBLEMS})
def leave_round(
    request: HttpRequest, challenge_id: str, number: int, results: bool = True
) -> HttpResponse:
    """An entrant gives up, and keeps the cards home. A win stands."""
    attempts.give_up(get_round(get_challenge(challenge_id), number), known_caller(request))
    return _json(challenge_for_caller(request, challenge_id, results=results))


@router.patch("/challenges/{challenge_id}/entrants/{person}", response={204: None, **PROBLEMS})
def configure_entrant(
    request: HttpRequest, challenge_id: str, person: Path[PersonId], body: EntrantSettings
) -> Status[None]:
    """Owner only. Removes someone from the standings and the rounds, or lets them back in."""
    entrants.set_removed(challenge_id, known_caller(request), person, removed=body.removed)
    return Status(204, None)


@router.get(
    "/challenges/{challenge_id}/standings.csv",
    response=PROBLEMS,
    openapi_extra={"responses": {200: {"description": "OK", "content": {"text/csv": {}}}}},
)
def export_standings(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """Owner only."""
    check_owns(get_challenge(challenge_id), known_caller(request))
    return HttpResponse(
        standings_csv(challenge_for_caller(request, challenge_id, results=False)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="standings.csv"'},
    )


@router.get("/me/challenges", response={200: OwnChallenges, **PROBLEMS})
def list_own_challenges(request: HttpRequest) -> OwnChallenges:
    """Those that the caller owns or plays in."""
    return OwnChallenges(challenges=challenges_of(known_caller(request).id))


@router.post("/rooms/{code}/round", response={204: None, **PROBLEMS})
def deal_round(request: HttpRequest, code: str, body: RoundToDeal) -> Status[None]:
    """Host only, once they may see the round's cards. It deals them, and shows the round's note."""
    room, host = get_room(code), known_caller(request)
    check_is_host(room, host)
    from_sync.spend_deal(host)
    challenge_id = body.challenge or in_rooms.challenge_on_show(room)
    in_rooms.deal_round(room.id, host, challenge_id, body.number)
    return Status(204, None)


def _json(shown: Value, status: int = 200) -> HttpResponse:
    """Ninja would check each of a league's thousands of results a second time."""
    content_type = "application/json; charset=utf-8"
    return HttpResponse(shown.model_dump_json(), content_type=content_type, status=status)


def _if_changed(request: HttpRequest, shown: Value) -> HttpResponse:
    """An open page asks again and again, and is sent a body only when there is news."""
    response = _json(shown)
    response["Cache-Control"] = "private, no-cache"
    set_response_etag(response)
    return get_conditional_response(request, etag=response["ETag"], response=response) or response
