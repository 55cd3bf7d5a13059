"""Every failure of the API, as a status and `{"error", "message"}`."""

import logging
from collections.abc import Callable

from django.core.exceptions import RequestDataTooBig
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from games.protocol.refusals import ErrorCode, Refusal, malformed, unavailable
from games.web.identity import UnknownToken

logger = logging.getLogger(__name__)

STATUSES: dict[ErrorCode, int] = {
    "bad_message": 400,
    "illegal_move": 400,
    "limit_reached": 400,
    "forbidden": 403,
    "not_found": 404,
    "stale": 409,
    "game_over": 409,
    "rate_limited": 429,
    "unavailable": 503,
}


class Problem(Schema):
    error: ErrorCode
    message: str


# For a route's `response`, beside its own answer.
PROBLEMS = {frozenset({400, 401, 403, 404, 413, 429, 503}): Problem}


def refuse(refusal: Refusal, status: int | None = None) -> JsonResponse:
    response = JsonResponse(
        {"error": refusal.code, "message": refusal.message}, status=status or STATUSES[refusal.code]
    )
    if isinstance(refusal, UnknownToken):
        response.status_code = 401
        response["WWW-Authenticate"] = "Bearer"
    if refusal.retry_after:
        response["Retry-After"] = str(refusal.retry_after)
    return response


def no_such_route() -> Refusal:
    return Refusal("not_found", "There is no such route. /api/openapi.json lists them.")


def handle_errors(api: NinjaAPI) -> None:
    handler: Callable[[HttpRequest, object], HttpResponse] = _answer
    for kind in (Refusal, ValidationError, HttpError, Http404, RequestDataTooBig, DatabaseError):
        api.add_exception_handler(kind, handler)


def _answer(request: HttpRequest, error: object) -> HttpResponse:
    match error:
        case Refusal():
            return refuse(error)
        case ValidationError():
            # Ninja starts each place with where it looked, as in ("body", "payload", "deal").
            skip = {"body": 2}
            faults = (f | {"loc": f["loc"][skip.get(f["loc"][0], 1) :]} for f in error.errors)
            return refuse(malformed(faults))
        case HttpError():
            return refuse(Refusal("bad_message", "The body is not a JSON object."))
        case RequestDataTooBig():
            return refuse(Refusal("limit_reached", "The body is too large."), 413)
        case Http404():
            return refuse(no_such_route())
    logger.warning("The database failed: %s", str(error).partition("\n")[0])
    return refuse(unavailable())
