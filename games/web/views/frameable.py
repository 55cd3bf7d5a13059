"""No page may be put in a frame, except those that are made for it."""

from collections.abc import Callable
from typing import TypeVar, cast

from csp.decorators import csp_replace
from django.http import HttpResponseBase
from django.views.decorators.clickjacking import xframe_options_exempt

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def frameable(view: View) -> View:
    """Lets any site frame the view. Its page must hold no control worth a stolen click."""
    # The directive is dropped, since even `*` would refuse a local file as the parent.
    return cast(View, csp_replace({"frame-ancestors": None})(xframe_options_exempt(view)))
