"""Addresses: ours as others reach it, and the visitor's."""

from ipaddress import ip_address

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
