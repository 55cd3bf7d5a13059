"""What a socket's opening request says about who is there."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import parse_qs

from django.http import parse_cookie

from games.codes import is_token, read_room_code
from games.credentials import COOKIE, bearer_token, is_same_origin


@dataclass(frozen=True, slots=True)
class Handshake:
    code: str | None
    address: str
    token: str | None
    by_cookie: bool
    overlay: bool

    @classmethod
    def read(cls, scope: Mapping[str, Any]) -> Self:
        headers = {name.decode("latin-1"): v.decode("latin-1") for name, v in scope["headers"]}
        overlay = parse_qs(scope["query_string"].decode("latin-1")).get("view") == ["board"]
        bearer = bearer_token(headers.get("authorization", ""))
        token = _cookie(headers) if bearer is None else bearer
        return cls(
            code=read_room_code(scope["url_route"]["kwargs"].get("code", "")),
            address=(scope.get("client") or [""])[0],
            # An overlay can be framed by any page, so it is nobody.
            token=token if is_token(token) and not overlay else None,
            by_cookie=bearer is None,
            overlay=overlay,
        )


def _cookie(headers: dict[str, str]) -> str:
    if not is_same_origin(headers.get("origin"), headers.get("host", "")):
        return ""
    return parse_cookie(headers.get("cookie", "")).get(COOKIE, "")
