"""Addresses: ours as others reach it, the one to hand to other people, and the visitor's."""

from ipaddress import ip_address
from typing import Literal, TypedDict

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def public_url() -> str:
    """The address of the operator's proxy or of the open tunnel, or "" if there is neither."""
    return str(settings.FREECELL_PUBLIC_URL or settings.FREECELL_TUNNEL_URL)


def absolute(request: HttpRequest, path: str) -> str:
    public = public_url()
    return public + path if public else request.build_absolute_uri(path)


def is_local_name(host: str) -> bool:
    """Whether this Host header means "the machine that I am on"."""
    name, _port = split_domain_port(host)
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def client_address(request: HttpRequest) -> str:
    """The server has already resolved forwarding headers, from trusted proxies only."""
    return str(request.META.get("REMOTE_ADDR", ""))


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
