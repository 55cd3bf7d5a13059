"""A player's devices and recovery key, as the API shows them, and what processes say of people."""

from datetime import date, datetime
from typing import Literal

from pydantic import Field

from games.protocol.values import Someone, Value


class Device(Value):
    """A browser's cookie or a program's token."""

    id: str
    current: bool = Field(description="This request came from it.")
    software: str | None = Field(description="Such as `Firefox` or `curl`, if it is known.")
    system: str | None = Field(description="Such as `Android`, if it is known.")
    created_at: datetime | None = Field(description="Null for one made by version 0.1.")
    used_on: date | None = Field(description="The day of its last HTTP request, in UTC.")


class Recovery(Value):
    created_at: datetime | None = Field(description="When the key was made. Null without one.")
    suggested: bool = Field(description="The player has a few wins and no key.")


class Renamed(Value):
    kind: Literal["renamed"] = "renamed"
    someone: Someone


class Reconnect(Value):
    """The sockets of these people and these devices name someone whom they may no longer be.

    A socket is identified when it opens, so it takes a new one to follow a sign-out, a suspension
    or a switch to another player.
    """

    kind: Literal["reconnect"] = "reconnect"
    people: frozenset[str] = frozenset()
    credentials: frozenset[str] = frozenset()
