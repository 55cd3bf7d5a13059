"""No page may be put in a frame, except those that are made for it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.clickjacking import xframe_options_exempt

from games.protocol.refusals import Refusal
from games.web.errors import error_response

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def frameable(view: View) -> View:
    """Lets any site frame the view. Its page must hold no control worth a stolen click."""

    @wraps(view)
    def with_errors(request: HttpRequest, **parameters: str) -> HttpResponseBase:
        try:
            return view(request, **parameters)
        except Refusal as refusal:
            return error_response(request, refusal)  # The frame must be able to show this too.

    # The directive is dropped, since even `*` would refuse a local file as the parent.
    return cast(View, csp_replace({"frame-ancestors": None})(xframe_options_exempt(with_errors)))
