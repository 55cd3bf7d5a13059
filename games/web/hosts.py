"""Refuses a request whose address is not the site's, and says which setting would accept it."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.shortcuts import render

from games.identity.credentials import log_once, report_wrong_origin
from games.protocol.refusals import Refusal
from games.web.api.errors import STATUSES, refuse

Handler = Callable[[HttpRequest], HttpResponseBase]


def check_host(get_response: Handler) -> Handler:
    """Middleware. Django's own refusal names ALLOWED_HOSTS, which operators cannot set."""

    def checked(request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            host = request.headers.get("Host", "")[:100]
            message = log_once(
                f"This server does not answer to the name {host!r}, and FREECELL_PUBLIC_URL is "
                f"{settings.FREECELL_PUBLIC_URL or 'not set'}. If you run this site, add the name "
                "to FREECELL_ALLOWED_HOSTS, or have your proxy pass on the Host header."
            )
            return _wrong_address(request, Refusal("bad_message", message))
        return get_response(request)

    return checked


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if origin.startswith("http") and reason == REASON_BAD_ORIGIN % origin:
        message = report_wrong_origin(origin, f"{request.scheme}://{request.get_host()}")
        return _wrong_address(request, Refusal("forbidden", message))
    return render(request, "403_csrf.html", status=403)


def _wrong_address(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refuse(refusal)
    status = STATUSES[refusal.code]
    heading = "The server does not know this address"
    context = {"status": status, "heading": heading, "message": refusal.message}
    return render(request, "problem.html", context, status=status)
