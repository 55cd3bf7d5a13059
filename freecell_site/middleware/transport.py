"""What depends on the way by which a request came: plain HTTP, TLS, or the tunnel of `--share`.

One server takes all three at once, and Django's settings hold one answer for every request.
"""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import (
    HttpRequest,
    HttpResponseBase,
    HttpResponseNotFound,
    HttpResponsePermanentRedirect,
)
from django.http.request import split_domain_port

from games.web.links import is_local_name

Handler = Callable[[HttpRequest], HttpResponseBase]

OPERATORS_PATHS = ("/admin", "/metrics")


def keep_operators_pages_off_the_tunnel(get_response: Handler) -> Handler:
    """Whoever shares a game for an evening does not mean to put a login on the internet."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        if _came_through_tunnel(request) and request.path.startswith(OPERATORS_PATHS):
            message = "This page is not shared. Open it on the computer that runs the server.\n"
            return HttpResponseNotFound(message, content_type="text/plain")
        return get_response(request)

    return answer


def keep_on_https(get_response: Handler) -> Handler:
    """Sends visitors to the https address if there is one, and keeps their cookies there."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        secure = request.is_secure()
        if not secure and (origin := _https_origin_for(request)):
            return HttpResponsePermanentRedirect(origin + request.get_full_path())
        response = get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = secure
        if secure:
            # Browsers ignore this header on plain HTTP, and log an error to say so.
            response["Cross-Origin-Opener-Policy"] = "same-origin"
        return response

    return answer


def _https_origin_for(request: HttpRequest) -> str:
    if _came_through_tunnel(request):
        return str(settings.FREECELL_TUNNEL_URL)
    public: str = settings.FREECELL_PUBLIC_URL
    is_local = is_local_name(request.headers.get("Host", "")) and not _was_forwarded(request)
    return public if public.startswith("https:") and not is_local else ""


def _came_through_tunnel(request: HttpRequest) -> bool:
    if not (tunnel := settings.FREECELL_TUNNEL_URL):
        return False
    name, _port = split_domain_port(request.headers.get("Host", ""))
    return _was_forwarded(request) or name == urlsplit(tunnel).hostname


def _was_forwarded(request: HttpRequest) -> bool:
    """The server has dropped these headers, unless they came from a trusted proxy."""
    return "X-Forwarded-For" in request.headers or "X-Forwarded-Proto" in request.headers
