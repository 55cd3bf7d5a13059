import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string

log = logging.getLogger("freecell.health")


class OutageMiddleware:
    """A page that cannot reach the database is a 503 and one line in the log, not a crash.

    It is synchronous and comes last, so Django runs all other middleware in one thread,
    instead of changing threads twice for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        log.warning("The database does not answer: %s", error)
        return HttpResponse(render_to_string("500.html"), status=503, headers={"Retry-After": "5"})
