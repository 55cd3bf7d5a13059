"""The sockets of a room in this process, by role and by person."""

from collections import defaultdict
from collections.abc import KeysView
from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.identity.people import Person
from games.protocol.values import Role
from games.realtime.transport.batches import Batches
from games.realtime.transport.send_buffer import SendBuffer

ConnectionRole: TypeAlias = Role | Literal["overlay"]
OverlayGroup: TypeAlias = Literal["overlay_verdict", "overlay_offer", "overlay_guessers"]
Group: TypeAlias = ConnectionRole | OverlayGroup
"""Whom a frame can be sent to: a role, or the overlays that have asked for its kind."""

_OVERLAY_GROUPS: dict[str, OverlayGroup] = {
    "verdict": "overlay_verdict",
    "stakes": "overlay_verdict",
    "offer": "overlay_offer",
    "vote": "overlay_offer",
    "guessers": "overlay_guessers",
}


@dataclass(eq=False, slots=True)
class Connection:
    """Stands for one socket in a room. A person with two tabs has two connections."""

    send_buffer: SendBuffer
    person: Person | None
    role: ConnectionRole = "watcher"
    shown: frozenset[str] = frozenset()
    """What an overlay shows besides the board."""
    last_sent_seq: int = 0
    """No State up to this one is sent again."""
    racing: bool = False
    """Its person is racing, so it is sent nothing that could help them."""
    signed_out: bool = False
    """It has no person because its browser was signed out."""

    @property
    def groups(self) -> list[Group]:
        return [self.role, *{each for name, each in _OVERLAY_GROUPS.items() if name in self.shown}]


class Connections:
    """Holds a room's connections in their order of arrival."""

    def __init__(self) -> None:
        self._at: defaultdict[Group, dict[Connection, None]] = defaultdict(dict)
        self._of: dict[str, list[Connection]] = {}
        self.batches = Batches()
        """All but the host's."""

    def __len__(self) -> int:
        return len(self._at["host"]) + len(self._at["watcher"]) + len(self._at["overlay"])

    def add(self, connection: Connection) -> None:
        for group in connection.groups:
            self._at[group][connection] = None
        if connection.role != "host":
            self.batches.add(connection)
        if connection.person:
            self._of.setdefault(connection.person.id, []).append(connection)

    def discard(self, connection: Connection) -> None:
        if connection not in self._at[connection.role]:
            return
        for group in connection.groups:
            del self._at[group][connection]
        self.batches.discard(connection)
        if connection.person:
            self._of[connection.person.id].remove(connection)
            if not self._of[connection.person.id]:
                del self._of[connection.person.id]

    @property
    def people(self) -> KeysView[str]:
        return self._of.keys()

    def of(self, person: str) -> list[Connection]:
        return list(self._of.get(person, ()))

    def any_at(self, *groups: Group) -> bool:
        return any(self._at[group] for group in groups)

    def at(self, *groups: Group) -> list[Connection]:
        connections: list[Connection] = []
        for group in groups:
            connections += self._at[group]
        return connections

    def all(self) -> list[Connection]:
        return self.at("host", "watcher", "overlay")
