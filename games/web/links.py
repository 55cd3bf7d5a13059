"""Addresses: ours as others reach it, and the visitor's."""

from django.conf import settings
from django.http import HttpRequest


def absolute(request: HttpRequest, path: str) -> str:
    public: str = settings.FREECELL_PUBLIC_URL
    return public + path if public else request.build_absolute_uri(path)


def client_address(request: HttpRequest) -> str:
    """The server has already resolved forwarding headers, from trusted proxies only."""
    return str(request.META.get("REMOTE_ADDR", ""))
