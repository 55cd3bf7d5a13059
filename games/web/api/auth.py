"""What every API request passes through: the CSRF check, and JSON for unknown routes."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.utils.cache import patch_cache_control

from games.identity.credentials import COOKIE, bearer_token
from games.protocol.refusals import Refusal
from games.web.api.errors import no_such_route, refuse


class ApiMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith("/api/"):
            return self.get_response(request)
        response = _forged(request) or _as_json(self.get_response(request))
        patch_cache_control(response, no_store=True)
        return response


def _forged(request: HttpRequest) -> HttpResponseBase | None:
    """Only a cookie can be used against its owner: no other site can make a browser add a token."""
    if COOKIE not in request.COOKIES or bearer_token(request.headers.get("Authorization", "")):
        return None
    check = CsrfViewMiddleware(lambda _: HttpResponse())
    check.process_request(request)
    # Django looks for the token in a form first, which would use up the body.
    _ = request.body
    failure = check.process_view(request, lambda _: HttpResponse(), (), {})
    if failure is None or isinstance(failure, JsonResponse):
        return failure
    return refuse(Refusal("forbidden", "The CSRF check failed. Reload the page and try again."))


def _as_json(response: HttpResponseBase) -> HttpResponseBase:
    """Django answers for a wrong path or method by itself, and not in JSON."""
    if response.get("Content-Type", "").startswith("application/json"):
        return response
    if response.status_code == 404:
        return refuse(no_such_route())
    if response.status_code == 405:
        answer = refuse(Refusal("bad_message", f"This route takes {response['Allow']}."), 405)
        answer["Allow"] = response["Allow"]
        return answer
    if response.status_code == 403:
        return refuse(Refusal("forbidden", "This route only reads."))
    if response.status_code == 400:
        return refuse(Refusal("bad_message", "The request could not be read."))
    return response
