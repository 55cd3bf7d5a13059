"""The errors that the server gives on sockets and over HTTP, and a socket's close codes."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import Any, Literal, TypeAlias

from games.wording import _

ErrorCode: TypeAlias = Literal[
    "illegal_move",
    "stale",
    "forbidden",
    "bad_message",
    "rate_limited",
    "game_over",
    "limit_reached",
    "unavailable",
    "not_found",
    "unconfirmed",
]


class Refusal(Exception):
    """Says that a request was refused. Nothing was changed, and `message` tells a person why."""

    def __init__(self, code: ErrorCode, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.message


class ServerFault(Refusal):
    """An unexpected exception. It has the code on which clients keep a command and resend it."""

    def __init__(self) -> None:
        super().__init__("unavailable", _("The server failed unexpectedly. Its log says why."))


def unavailable() -> Refusal:
    return Refusal("unavailable", _("The server cannot reach its database. Try again in a moment."))


def no_such_room() -> Refusal:
    return Refusal(
        "not_found", _("There is no room with that code. Its link may have been replaced.")
    )


def no_such_game() -> Refusal:
    return Refusal("not_found", _("There is no such game. It may have been deleted."))


def malformed(faults: Iterable[Mapping[str, Any]]) -> Refusal:
    """Names the first few of pydantic's complaints."""
    reasons = [
        f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".removeprefix(": ")[:200]
        for fault in list(faults)[:3]
    ]
    return Refusal("bad_message", "; ".join(reasons).encode(errors="replace").decode())


class Close(IntEnum):
    """Socket close codes. Below 4500 a client should reconnect; from 4500 on it should not."""

    RESTARTING = 4000
    TOO_SLOW = 4001
    TOO_MANY = 4002
    UNAVAILABLE = 4003
    REMOVED = 4503
    UNKNOWN_ROOM = 4504
    LOCKED = 4505
    SUSPENDED = 4506
