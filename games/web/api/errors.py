"""Every failure of the API, as a status and `{"error", "message"}`."""

import logging
from collections.abc import Callable

from django.core.exceptions import RequestDataTooBig
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from games.protocol.refusals import ErrorCode, Refusal, malformed, unavailable
from games.web.errors import csrf_failure, json_error, no_such_route
from games.wording import _

logger = logging.getLogger(__name__)


class Problem(Schema):
    error: ErrorCode
    message: str


# For a route's `response`, beside its own answer.
PROBLEMS = {frozenset({400, 401, 403, 404, 413, 429, 503}): Problem}


def handle_errors(api: NinjaAPI) -> None:
    handler: Callable[[HttpRequest, object], HttpResponse] = _answer
    for kind in (Refusal, ValidationError, HttpError, Http404, RequestDataTooBig, DatabaseError):
        api.add_exception_handler(kind, handler)


def _answer(request: HttpRequest, error: object) -> HttpResponse:
    match error:
        case Refusal():
            return json_error(error)
        case ValidationError():
            # Ninja starts each place with where it looked, as in ("body", "payload", "deal").
            skip = {"body": 2}
            faults = (f | {"loc": f["loc"][skip.get(f["loc"][0], 1) :]} for f in error.errors)
            return json_error(malformed(faults))
        case HttpError(status_code=403):
            return csrf_failure(request)
        case HttpError():
            return json_error(Refusal("bad_message", "The body is not a JSON object."))
        case RequestDataTooBig():
            return json_error(Refusal("limit_reached", _("The body is too large.")), 413)
        case Http404():
            return json_error(no_such_route())
    logger.warning("The database failed: %s", str(error).partition("\n")[0])
    return json_error(unavailable())
