"""The address to hand to other people, which is often not the one in the visitor's own browser."""

from typing import Literal, TypedDict

from django.conf import settings
from django.http import HttpRequest

from games.web.links import absolute, is_local_name, public_url


class Invitation(TypedDict):
    origin: str
    reach: Literal["anyone", "network", "machine"]
    """Who can open a link that starts with `origin`."""


def invitation(request: HttpRequest) -> Invitation:
    origin = absolute(request, "/").removesuffix("/")
    if public_url() or not is_local_name(request.get_host()):
        return {"origin": origin, "reach": "anyone"}
    if settings.FREECELL_LAN_URL:
        return {"origin": settings.FREECELL_LAN_URL, "reach": "network"}
    return {"origin": origin, "reach": "machine"}


def lasting_origin(request: HttpRequest) -> str | None:
    """The address to write down. There is none while a tunnel is open, whose name will not last."""
    return None if settings.FREECELL_TUNNEL_URL else invitation(request)["origin"]
