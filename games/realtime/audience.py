"""Who is connected to a room in this process, and in which role."""

import time
from dataclasses import replace

from django.utils import timezone

from games.identity.people import friendly_name
from games.limits.definitions import limits
from games.protocol.frames import Crowd, Hello, RoomChanged, RoomInfo, TextLimits, You
from games.protocol.refusals import Close
from games.protocol.values import Role, Someone
from games.queries.rooms.reading import Snapshot
from games.realtime.held_names import HeldNames
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, ConnectionRole, Connections
from games.realtime.transport.encoding import EncodedFrames

# Writing to a socket takes about 10 µs, so with this pause chat fills 4% of a core at most.
PAUSE_SECONDS_PER_SOCKET = 0.00025
MAX_PAUSE_SECONDS = 1.0


def _has_renamed_lines(before: Snapshot, after: Snapshot) -> bool:
    """Only the operator renames a line. Pages then need a greeting, to draw their chat again."""
    names = {line.line: line.name for line in before.chat["watcher"].lines}
    return any(names.get(line.line, line.name) != line.name for line in after.chat["watcher"].lines)


class Audience:
    """Gives each connection its role, and tells it who it is. Feeds send through `broadcast`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.info = snapshot.info
        """What the sockets were last told. Its activity may be newer than the snapshot's."""
        self.connections = Connections()
        self.broadcast = Broadcast(self.connections)
        self.last_departure = time.monotonic()
        self.held_names = HeldNames()

    def pause_seconds(self) -> float:
        """Says how long to wait between broadcasts of anything but moves."""
        return min(len(self.connections) * PAUSE_SECONDS_PER_SOCKET, MAX_PAUSE_SECONDS)

    def add(self, connection: Connection, crowd: Crowd) -> bool:
        """Sends `hello`, or closes the socket of someone who was removed and returns False."""
        if self._is_removed(connection):
            connection.send_buffer.close(Close.REMOVED)
            return False
        if connection.role != "overlay":
            connection.role = self._role_of(connection)
        self.connections.add(connection)
        if connection.person:
            self.held_names.note([(connection.person.id, connection.person.name)])
        connection.send_buffer.send(EncodedFrames.of(self._hello(connection, crowd)))
        return True

    def discard(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self.last_departure = time.monotonic()

    def update(self, snapshot: Snapshot) -> list[Connection]:
        """Closes the sockets that have lost the room. Returns them, and those to greet anew."""
        before, self.snapshot = self.snapshot, snapshot
        new_link = snapshot.info.code != before.info.code
        new_host = snapshot.info.host.person != before.info.host.person
        suspended, renamed = snapshot.host_suspended, _has_renamed_lines(before, snapshot)
        if not (new_link or new_host or suspended or renamed or snapshot.removed - before.removed):
            return []
        merged = snapshot.merged_host == before.info.host.person
        affected = []
        for connection in self.connections.all():
            role = self._role_of(connection)
            if self._is_removed(connection):
                connection.send_buffer.close(Close.REMOVED)
            elif suspended and role == "host":
                connection.send_buffer.close(Close.SUSPENDED)
            elif new_link and role != "host":
                connection.send_buffer.close(Close.UNKNOWN_ROOM)
            elif connection.role == "host" and merged:
                # A device link gave them another identity, which a new socket will have.
                connection.send_buffer.close(Close.RESTARTING)
            elif connection.role in (role, "overlay") and not renamed:
                continue
            affected.append(connection)
        return affected

    def rename(self, someone: Someone) -> bool:
        """Returns whether that person is here."""
        if theirs := self.connections.of(someone.person):
            for connection in theirs:
                connection.person = connection.person and replace(
                    connection.person, name=someone.name, is_player=True
                )
            self.send_room_info(theirs)
        return bool(theirs)

    def crowd_for(self, role: ConnectionRole, crowd: Crowd) -> Crowd:
        if role == "watcher":
            return crowd
        return crowd.model_copy(update={"people": self.held_names.shown(crowd.people)})

    def last_hidden_line(self, connection: Connection) -> int:
        """This connection may be sent only the chat lines after that one."""
        person = connection.person.id if connection.person else ""
        return self.snapshot.last_hidden_lines.get(person, self.snapshot.last_private_line)

    def send_room_info(self, connections: list[Connection]) -> None:
        info = self.info
        for_anyone = EncodedFrames.of(RoomChanged(room=info, you=None, removed=[]), "room")
        for connection in connections:
            if you := self._you(connection):
                own = RoomChanged(
                    room=self._info_for(connection),
                    you=you,
                    removed=self._removed_people(connection),
                    waiting=self._waiting_people(connection),
                    overlay_key=self._overlay_key(connection),
                )
                connection.send_buffer.send(EncodedFrames.of(own, "room"))
            else:
                connection.send_buffer.send(for_anyone)

    def close(self, code: Close) -> None:
        for connection in self.connections.all():
            self.connections.discard(connection)
            connection.send_buffer.close(code)
        self.broadcast.stop()

    def _is_removed(self, connection: Connection) -> bool:
        return connection.person is not None and connection.person.id in self.snapshot.removed

    def _role_of(self, connection: Connection) -> Role:
        person = connection.person
        return "host" if person and person.id == self.snapshot.info.host.person else "watcher"

    def _you(self, connection: Connection) -> You | None:
        if (person := connection.person) is None:
            return None
        muted, named = (
            person.id in self.snapshot.info.muted,
            person.name != friendly_name(person.id),
        )
        return You(person=person.id, name=person.name, muted=muted, named=named)

    def _removed_people(self, connection: Connection) -> list[Someone]:
        if connection.role != "host":
            return []
        return self.held_names.shown(
            Someone(person=person, name=name)
            for person, name in self.snapshot.kept_names.items()
            if person in self.snapshot.removed
        )

    def _waiting_people(self, connection: Connection) -> list[Someone]:
        if connection.role != "host":
            return []
        self.held_names.note((each.person, each.name) for each in self.snapshot.waiting)
        return self.held_names.shown(self.snapshot.waiting)

    def _info_for(self, connection: Connection) -> RoomInfo:
        info = self.info
        if connection.role == "watcher":
            return info
        return info.model_copy(update={"asking": self.held_names.shown(info.asking)})

    def _overlay_key(self, connection: Connection) -> str | None:
        return self.snapshot.overlay_key if connection.role == "host" else None

    def _hello(self, connection: Connection, crowd: Crowd) -> Hello:
        limit = limits()
        return Hello(
            role=self._role_of(connection),
            you=self._you(connection),
            room=self._info_for(connection),
            crowd=self.crowd_for(connection.role, crowd),
            waiting=self._waiting_people(connection),
            signed_out=connection.signed_out,
            now=timezone.now(),
            removed=self._removed_people(connection),
            overlay_key=self._overlay_key(connection),
            limits=TextLimits(
                name=limit.name_characters,
                title=limit.title_characters,
                chat=limit.chat_characters,
                suggestion=limit.suggestion_moves,
            ),
        )
