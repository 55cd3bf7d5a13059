"""The address to hand to other people, which is often not the one in the visitor's own browser."""

from ipaddress import ip_address
from typing import Literal, TypedDict

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from games.web.links import absolute


class Invitation(TypedDict):
    origin: str
    reach: Literal["anyone", "network", "machine"]
    """Who can open a link that starts with `origin`."""


def invitation(request: HttpRequest) -> Invitation:
    origin = absolute(request, "/").removesuffix("/")
    if settings.FREECELL_PUBLIC_URL or not _is_this_machine(request.get_host()):
        return {"origin": origin, "reach": "anyone"}
    if settings.FREECELL_LAN_URL:
        return {"origin": settings.FREECELL_LAN_URL, "reach": "network"}
    return {"origin": origin, "reach": "machine"}


def _is_this_machine(host: str) -> bool:
    name, _port = split_domain_port(host)
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
