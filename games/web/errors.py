"""A refusal as an HTTP response: a page for a person, and JSON for a program."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from games.identity.credentials import report_wrong_origin
from games.languages import translate
from games.protocol.refusals import ErrorCode, Refusal
from games.web.identity import UnknownToken
from games.wording import _

STATUSES: dict[ErrorCode, int] = {
    "bad_message": 400,
    "illegal_move": 400,
    "limit_reached": 400,
    "forbidden": 403,
    "unconfirmed": 403,
    "not_found": 404,
    "stale": 409,
    "game_over": 409,
    "rate_limited": 429,
    "unavailable": 503,
}
WRONG_ADDRESS = _("The server does not know this address")
_HEADINGS: dict[ErrorCode, str] = {
    "not_found": _("Nothing in this cell"),
    "forbidden": _("That is not yours to do"),
    "rate_limited": _("Not so fast"),
    "unavailable": _("The table is closed for a moment"),
}


def error_response(request: HttpRequest, refusal: Refusal, heading: str = "") -> HttpResponse:
    if request.path.startswith("/api/") or request.path.endswith((".png", ".gif")):
        return json_error(refusal)
    status = STATUSES[refusal.code]
    heading = heading or _HEADINGS.get(refusal.code, _("That cannot be done"))
    context = {"status": status, "heading": heading, "message": refusal.message}
    return _with_headers(render(request, "problem.html", context, status=status), refusal)


def json_error(refusal: Refusal, status: int | None = None) -> HttpResponse:
    body = {"error": refusal.code, "message": translate(refusal.message)}
    return _with_headers(JsonResponse(body, status=status or STATUSES[refusal.code]), refusal)


def _with_headers(response: HttpResponse, refusal: Refusal) -> HttpResponse:
    add_never_cache_headers(response)
    if isinstance(refusal, UnknownToken):
        response.status_code = 401
        response["WWW-Authenticate"] = "Bearer"
    if refusal.retry_after:
        response["Retry-After"] = str(refusal.retry_after)
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Tells a proxy that is set up wrongly from a page that has been open for too long."""
    origin, addressed = (
        request.headers.get("Origin", ""),
        f"{request.scheme}://{request.get_host()}",
    )
    if origin.startswith("http") and origin not in (addressed, settings.FREECELL_PUBLIC_URL):
        refusal = Refusal("forbidden", report_wrong_origin(origin, addressed))
        return error_response(request, refusal, WRONG_ADDRESS)
    if request.path.startswith("/api/"):
        message = _("The CSRF check failed. Reload the page and try again.")
        return json_error(Refusal("forbidden", message))
    return render(request, "403_csrf.html", status=403)


def no_such_route() -> Refusal:
    return Refusal("not_found", "There is no such route. /api/openapi.json lists them.")


def unreadable() -> Refusal:
    return Refusal("bad_message", _("The request could not be read."))
