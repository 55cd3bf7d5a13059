"""What a socket's opening request says about who is there."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import parse_qs

from django.http import parse_cookie

from games.identity.codes import is_token, read_room_code
from games.identity.credentials import COOKIE, bearer_token, is_same_origin, report_wrong_origin
from games.languages import supported


@dataclass(frozen=True, slots=True)
class Handshake:
    """Holds the room, address and credentials that a socket asked to connect with."""

    code: str | None
    address: str
    token: str | None
    by_cookie: bool
    overlay: bool
    shown: frozenset[str] = frozenset()
    """What an overlay shows besides the board."""
    warning: str | None = None
    """Why a cookie that was sent is not believed."""
    language: str = "en"
    """That of its refusals."""
    takes_patches: bool = False
    overlay_key: str = ""
    overlay_token: str | None = None
    """An overlay is nobody, but its browser's cookie or its token can let it past a lock."""

    @classmethod
    def read(cls, scope: Mapping[str, Any]) -> Self:
        headers = {name.decode("latin-1"): v.decode("latin-1") for name, v in scope["headers"]}
        query = parse_qs(scope["query_string"].decode("latin-1"))
        overlay = query.get("view") == ["board"]
        bearer = bearer_token(headers.get("authorization", ""))
        cookie = parse_cookie(headers.get("cookie", "")).get(COOKIE, "")
        token = cookie if bearer is None else bearer
        overlay_token = token if overlay else None
        if overlay:
            token = ""  # An overlay can be framed by any page, so it is nobody.
        warning = _check_origin(scope, headers) if token and bearer is None else None
        return cls(
            code=read_room_code(scope["url_route"]["kwargs"].get("code", "")),
            address=(scope.get("client") or [""])[0],
            token=token if is_token(token) and not warning else None,
            by_cookie=bearer is None,
            overlay=overlay,
            shown=frozenset(",".join(query.get("show", [])).split(",") if overlay else ()),
            warning=warning,
            takes_patches=query.get("patches") == ["1"],
            overlay_key=query.get("key", [""])[0] if overlay else "",
            overlay_token=overlay_token,
            language=supported(query.get("lang", ["en"])[0].lower()),
        )


def _check_origin(scope: Mapping[str, Any], headers: dict[str, str]) -> str | None:
    origin, host = headers.get("origin"), headers.get("host", "")
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    if is_same_origin(origin, host, secure=scheme == "https"):
        return None
    return report_wrong_origin(origin or "", f"{scheme}://{host}")
