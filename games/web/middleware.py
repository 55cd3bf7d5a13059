"""Gives each kind of failure its response, whichever view it comes from."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control

from games.identity.credentials import log_once
from games.protocol.refusals import Refusal
from games.web.errors import WRONG_ADDRESS, error_response, json_error, no_such_route, unreadable

log = logging.getLogger("freecell.health")

Handler = Callable[[HttpRequest], HttpResponseBase]


class ErrorMiddleware:
    """Checks the host, answers for a refusal or a database outage, and keeps the API in JSON."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = _check_host(request) or self.get_response(request)
        if request.path.startswith("/api/"):
            response = _as_json(response)
            patch_cache_control(response, no_store=True)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return error_response(request, error)
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        log.warning("The database does not answer: %s", error)
        return HttpResponse(render_to_string("500.html"), status=503, headers={"Retry-After": "5"})


def _check_host(request: HttpRequest) -> HttpResponse | None:
    """Django's own refusal names ALLOWED_HOSTS, which operators cannot set."""
    try:
        request.get_host()
    except DisallowedHost:
        host = request.headers.get("Host", "")[:100]
        message = log_once(
            f"This server does not answer to the name {host!r}, and FREECELL_PUBLIC_URL is "
            f"{settings.FREECELL_PUBLIC_URL or 'not set'}. If you run this site, add the name "
            "to FREECELL_ALLOWED_HOSTS, or have your proxy pass on the Host header."
        )
        return error_response(request, Refusal("bad_message", message), WRONG_ADDRESS)
    return None


def _as_json(response: HttpResponseBase) -> HttpResponseBase:
    """Django answers for a wrong path or method by itself, and not in JSON."""
    if response.get("Content-Type", "").startswith("application/json"):
        return response
    if response.status_code == 404:
        return json_error(no_such_route())
    if response.status_code == 405:
        answer = json_error(Refusal("bad_message", f"This route takes {response['Allow']}."), 405)
        answer["Allow"] = response["Allow"]
        return answer
    return json_error(unreadable()) if response.status_code == 400 else response
