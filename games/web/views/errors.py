"""A refusal as a page, for views that people open in a browser."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.protocol.refusals import ErrorCode, Refusal
from games.web.api.errors import STATUSES

P = ParamSpec("P")

_HEADINGS: dict[ErrorCode, str] = {
    "not_found": "Nothing in this cell",
    "forbidden": "That is not yours to do",
    "rate_limited": "Not so fast",
    "unavailable": "The table is closed for a moment",
}


def explains_refusals(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def explained(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            return _problem_page(request, refusal)

    return explained


def _problem_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    status = STATUSES[refusal.code]
    heading = _HEADINGS.get(refusal.code, "That cannot be done")
    context = {"status": status, "heading": heading, "message": refusal.message}
    response = render(request, "problem.html", context, status=status)
    if refusal.retry_after:
        response["Retry-After"] = str(refusal.retry_after)
    return response
