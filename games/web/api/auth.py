"""The two ways in which a request may name a player. A route that needs one looks them up."""

from typing import Any

from django.http import HttpRequest
from ninja.security import APIKeyCookie, HttpBearer

from games.identity.credentials import COOKIE


class BearerToken(HttpBearer):
    """A program's token. It needs no CSRF check: no other site can make a browser send one."""

    def authenticate(self, request: HttpRequest, token: str) -> str:
        return token


class PlayerCookie(APIKeyCookie):
    """A browser's cookie, for which Ninja demands the CSRF token."""

    param_name = COOKIE

    def __call__(self, request: HttpRequest) -> Any:
        if COOKIE not in request.COOKIES:
            return None
        # Django looks for the token in a form first, which would use up the body.
        _ = request.body
        return super().__call__(request)

    def authenticate(self, request: HttpRequest, key: str | None) -> str | None:
        return key


def anonymous(request: HttpRequest) -> bool:
    return True
