"""The sockets of a room in this process, by role and by person."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.identity.people import Person
from games.protocol.values import Role
from games.realtime.transport.send_buffer import SendBuffer

ConnectionRole: TypeAlias = Role | Literal["overlay"]


@dataclass(eq=False, slots=True)
class Connection:
    """Stands for one socket in a room. A person with two tabs has two connections."""

    send_buffer: SendBuffer
    person: Person | None
    role: ConnectionRole = "watcher"
    last_sent_seqs: dict[str, int] = field(default_factory=dict)
    """For each board, the `seq` of the newest State that was sent."""


class Connections:
    """Holds a room's connections in their order of arrival."""

    def __init__(self) -> None:
        self._at: dict[ConnectionRole, dict[Connection, None]] = {
            "host": {},
            "watcher": {},
            "overlay": {},
        }
        self._of: dict[str, list[Connection]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._at.values()))

    def add(self, connection: Connection) -> None:
        self._at[connection.role][connection] = None
        if connection.person:
            self._of.setdefault(connection.person.id, []).append(connection)

    def discard(self, connection: Connection) -> None:
        if connection not in self._at[connection.role]:
            return
        del self._at[connection.role][connection]
        if connection.person:
            self._of[connection.person.id].remove(connection)
            if not self._of[connection.person.id]:
                del self._of[connection.person.id]

    def of(self, person: str) -> list[Connection]:
        return list(self._of.get(person, ()))

    def any_at(self, role: ConnectionRole) -> bool:
        return bool(self._at[role])

    def at(self, *roles: ConnectionRole) -> list[Connection]:
        connections: list[Connection] = []
        for role in roles:
            connections += self._at[role]
        return connections

    def all(self) -> list[Connection]:
        return self.at("host", "watcher", "overlay")
