"""How an action tells open pages what it has done: on commit, so that no caller can forget.

Whatever runs an action listens: `realtime` does for sockets and for HTTP requests. A management
command has no listener, and the server finds its changes at its next check of the database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeAlias

from django.db import transaction

from games.models import Room
from games.protocol.frames import State
from games.protocol.players import Reconnect, Renamed


@dataclass(frozen=True, slots=True)
class Change:
    """Holds a room's `seq` and `revision` after an action."""

    room_id: int
    seq: int
    revision: int
    state: State | None = None
    """Set when the action added an event."""
    race_room_id: int | None = None
    """For an event at a racer's table, the room in which the race is watched."""

    @classmethod
    def of(cls, room: Room) -> Self:
        """The room as it stands, for an action that added no event."""
        return cls(room.id, room.seq, room.revision)


Announcement: TypeAlias = Change | Renamed | Reconnect
Listener: TypeAlias = Callable[[Announcement], object]

_listener: ContextVar[Listener] = ContextVar("listener")


def announce(announcement: Announcement) -> None:
    """Tells the listener once the transaction has committed, and never if it is rolled back."""
    if listener := _listener.get(None):
        transaction.on_commit(partial(listener, announcement))


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Hears the actions that run within it. `listener` is called on their thread."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
