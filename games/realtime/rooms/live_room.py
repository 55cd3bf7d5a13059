"""A room as one process serves it: its sockets, and the newest reading of it."""

import time
from collections.abc import Callable
from dataclasses import replace

from django.utils import timezone

from games.limits.definitions import limits
from games.protocol.frames import (
    Beat,
    GameChanged,
    Hello,
    RoomChanged,
    RoomInfo,
    State,
    TextLimits,
    You,
)
from games.protocol.refusals import Close
from games.protocol.values import Role, Someone
from games.queries.rooms import Snapshot
from games.realtime.cluster.messages import Carried, Message
from games.realtime.rooms.chat_feed import ChatFeed, send_votes
from games.realtime.rooms.crowd import RoomCrowd
from games.realtime.rooms.gesture_feed import GestureFeed
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, Connections
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.feed import VerdictFeed
from games.realtime.verdicts.store import Judge

# Writing to a socket takes about 10 µs, so at this pace talk fills 4% of a core at most.
PACE_SECONDS_PER_SOCKET = 0.00025
SLOWEST_PACE_SECONDS = 1.0


class LiveRoom:
    def __init__(
        self,
        snapshot: Snapshot,
        publish: Callable[[Message], None],
        counted: Callable[["LiveRoom"], None],
        judge: Judge,
        process: str,
    ) -> None:
        self.id = snapshot.room_id
        self.snapshot = snapshot
        self.state = snapshot.state
        self.publish = publish
        self.connections = Connections()
        self.broadcast = Broadcast(self.connections)
        self.crowd = RoomCrowd(
            self.connections,
            self.broadcast,
            publish,
            lambda: counted(self),
            lambda: self.snapshot.kept_names,
        )
        self.gestures = GestureFeed(self.broadcast, publish, self.pace)
        self.verdicts = VerdictFeed(
            self.id,
            self.state,
            self.connections,
            self.broadcast,
            judge,
            publish,
            lambda: all(process < other for other in self.crowd.other_watched_processes()),
        )
        self.last_left = time.monotonic()
        self._state_frame = EncodedFrames.of(self.state, "state")
        self._talk = {
            role: ChatFeed(role, self.broadcast, talk) for role, talk in snapshot.talk.items()
        }

    @property
    def info(self) -> RoomInfo:
        return self.snapshot.info

    def pace(self) -> float:
        """The seconds to leave between rounds of anything but moves."""
        return min(len(self.connections) * PACE_SECONDS_PER_SOCKET, SLOWEST_PACE_SECONDS)

    def admit(self, connection: Connection) -> None:
        """Seats and greets in one step, so that no event can fall between the two."""
        if connection.person and connection.person.id in self.snapshot.removed:
            connection.send_buffer.close(Close.REMOVED)
            return
        if connection.place != "overlay":
            connection.place = self._role_of(connection)
        self.connections.add(connection)
        connection.send_buffer.send(EncodedFrames.of(self._hello(connection)))
        self.send_state(connection)
        if connection.place != "overlay":
            if (talk := self._talk[connection.place].greeting()).data:
                connection.send_buffer.send(talk)
            if vote := connection.person and self.snapshot.votes.get(connection.person.id):
                connection.send_buffer.send(EncodedFrames.of(vote, "vote"))
            self.crowd.arrived(connection)
            self._comment()
            self.verdicts.greet(connection)

    def release(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self.crowd.left(connection)
        self.gestures.left(connection, self.state.seq)
        self._comment()
        self.last_left = time.monotonic()

    def send_state(self, connection: Connection) -> None:
        connection.seq = self.state.seq
        connection.send_buffer.send(self._state_frame)

    def show(self, state: State) -> None:
        """States come by several roads, some twice and some late. Only the newest counts."""
        if state.seq > self.state.seq:
            self.state, self._state_frame = state, EncodedFrames.of(state, "state")
            self.broadcast.state(state.seq, self._state_frame)
            self._comment()

    def update(self, snapshot: Snapshot) -> None:
        """Tells the sockets how this reading differs from the last."""
        before = self.snapshot
        if snapshot.revision <= before.revision:
            self.show(snapshot.state)
            return
        self.snapshot = snapshot
        # Whoever must go, or change places, is out of their seat before anything new is sent.
        moving = self._unseat(before)
        self.show(snapshot.state)
        self._amend(snapshot.state)
        cleared = snapshot.cleared_line != before.cleared_line
        for role, feed in self._talk.items():
            feed.update(snapshot.talk[role], cleared=cleared)
        send_votes(self.connections, before, snapshot)
        if (snapshot.info, snapshot.removed) != (before.info, before.removed):
            self._tell_of_changes(self.connections.at("host", "watcher"))
        if snapshot.kept_names != before.kept_names:
            self.crowd.changed()
        for connection in moving:
            self.admit(connection)
        self._comment()

    def rename(self, someone: Someone) -> None:
        if theirs := self.connections.of(someone.person):
            for connection in theirs:
                connection.person = connection.person and replace(
                    connection.person, name=someone.name, enrolled=True
                )
            self._tell_of_changes(theirs)
            self.crowd.changed()

    def reidentify(self, carried: Carried) -> None:
        """Asks these sockets to reconnect, since only a new socket brings the new cookie."""
        for connection in self.connections.of(carried.person):
            if connection.person and carried.credential in (None, connection.person.credential):
                connection.send_buffer.close(Close.RESTARTING)
                self.release(connection)

    def beat(self) -> None:
        frame = EncodedFrames.of(Beat(seq=self.state.seq), "beat")
        self.broadcast.post(frame, "host", "watcher", "overlay")

    def close(self, code: Close) -> None:
        for connection in self.connections.all():
            self.connections.discard(connection)
            connection.send_buffer.close(code)
        self.crowd.renew()
        self.crowd.stop()
        self.gestures.stop()
        self.verdicts.stop()
        self.broadcast.stop()

    def _amend(self, state: State) -> None:
        """Tells of a change without an event. A second State could make a program move twice."""
        if state.seq == self.state.seq and state != self.state:
            self.state, self._state_frame = state, EncodedFrames.of(state, "state")
            changed = GameChanged(
                seq=state.seq,
                assisted=state.assisted,
                live_clock=state.live_clock,
                winner=state.winner,
            )
            self.broadcast.post(EncodedFrames.of(changed, "game"), "host", "watcher")

    def _comment(self) -> None:
        self.verdicts.follow(self.state, on=self.info.verdicts)

    def _unseat(self, before: Snapshot) -> list[Connection]:
        """Closes the sockets that have lost the room, and returns those whose role has changed."""
        new_link = self.info.code != before.info.code
        new_host = self.info.host.person != before.info.host.person
        if not (new_link or new_host or self.snapshot.removed - before.removed):
            return []
        handed_over = self.info.host.person == before.info.heir
        moving = []
        for connection in self.connections.all():
            role = self._role_of(connection)
            if connection.person and connection.person.id in self.snapshot.removed:
                connection.send_buffer.close(Close.REMOVED)
            elif new_link and role != "host":
                connection.send_buffer.close(Close.UNKNOWN_ROOM)
            elif connection.place == "host" and new_host and not handed_over:
                # A carry link gave them another identity, which a new socket will have.
                connection.send_buffer.close(Close.RESTARTING)
            elif connection.place not in (role, "overlay"):
                moving.append(connection)
            else:
                continue
            self.release(connection)
        return moving

    def _tell_of_changes(self, connections: list[Connection]) -> None:
        for_anyone = EncodedFrames.of(RoomChanged(room=self.info, you=None, removed=[]), "room")
        for connection in connections:
            if you := self._you(connection):
                own = RoomChanged(room=self.info, you=you, removed=self._removed(connection))
                connection.send_buffer.send(EncodedFrames.of(own, "room"))
            else:
                connection.send_buffer.send(for_anyone)

    def _removed(self, connection: Connection) -> list[Someone]:
        if connection.place != "host":
            return []
        return [
            Someone(person=person, name=name)
            for person, name in self.snapshot.kept_names.items()
            if person in self.snapshot.removed
        ]

    def _role_of(self, connection: Connection) -> Role:
        return (
            "host"
            if connection.person and connection.person.id == self.info.host.person
            else "watcher"
        )

    def _you(self, connection: Connection) -> You | None:
        if (person := connection.person) is None:
            return None
        return You(person=person.id, name=person.name, muted=person.id in self.info.muted)

    def _hello(self, connection: Connection) -> Hello:
        limit = limits()
        return Hello(
            role=self._role_of(connection),
            you=self._you(connection),
            room=self.info,
            crowd=self.crowd.latest,
            now=timezone.now(),
            removed=self._removed(connection),
            limits=TextLimits(
                name=limit.name_characters,
                title=limit.title_characters,
                chat=limit.chat_characters,
                suggestion=limit.suggestion_moves,
            ),
        )
