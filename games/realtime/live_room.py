"""A room as one process serves it: its sockets, and the newest reading of it."""

import time
from collections.abc import Callable
from dataclasses import replace

from django.utils import timezone

from games.limits import limits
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
from games.realtime.broadcast import Broadcast
from games.realtime.commentary import Commentary
from games.realtime.crowd import RoomCrowd
from games.realtime.frame import Frame
from games.realtime.gestures import Gestures
from games.realtime.notes import Carried, Note
from games.realtime.seats import Seat, Seats
from games.realtime.solving.judge import Judge
from games.realtime.talk import TalkFeed, send_votes

# Writing to a socket takes about 10 µs, so at this pace talk fills 4% of a core at most.
PACE_SECONDS_PER_SEAT = 0.00025
SLOWEST_PACE_SECONDS = 1.0


class LiveRoom:
    def __init__(
        self,
        snapshot: Snapshot,
        publish: Callable[[Note], None],
        counted: Callable[["LiveRoom"], None],
        judge: Judge,
        process: str,
    ) -> None:
        self.id = snapshot.room_id
        self.snapshot = snapshot
        self.state = snapshot.state
        self.publish = publish
        self.seats = Seats()
        self.broadcast = Broadcast(self.seats)
        self.crowd = RoomCrowd(
            self.seats,
            self.broadcast,
            publish,
            lambda: counted(self),
            lambda: self.snapshot.kept_names,
        )
        self.gestures = Gestures(self.broadcast, publish, self.pace)
        self.commentary = Commentary(
            self.id,
            self.state,
            self.seats,
            self.broadcast,
            judge,
            publish,
            lambda: all(process < other for other in self.crowd.other_watched_processes()),
        )
        self.last_left = time.monotonic()
        self._state_frame = Frame.of(self.state, "state")
        self._talk = {
            role: TalkFeed(role, self.broadcast, talk) for role, talk in snapshot.talk.items()
        }

    @property
    def info(self) -> RoomInfo:
        return self.snapshot.info

    def pace(self) -> float:
        """The seconds to leave between rounds of anything but moves."""
        return min(len(self.seats) * PACE_SECONDS_PER_SEAT, SLOWEST_PACE_SECONDS)

    def admit(self, seat: Seat) -> None:
        """Seats and greets in one step, so that no event can fall between the two."""
        if seat.person and seat.person.id in self.snapshot.removed:
            seat.outlet.close(Close.REMOVED)
            return
        if seat.place != "overlay":
            seat.place = self._role_of(seat)
        self.seats.add(seat)
        seat.outlet.send(Frame.of(self._hello(seat)))
        self.send_state(seat)
        if seat.place != "overlay":
            if (talk := self._talk[seat.place].greeting()).data:
                seat.outlet.send(talk)
            if vote := seat.person and self.snapshot.votes.get(seat.person.id):
                seat.outlet.send(Frame.of(vote, "vote"))
            self.crowd.arrived(seat)
            self._comment()
            self.commentary.greet(seat)

    def release(self, seat: Seat) -> None:
        self.seats.discard(seat)
        self.crowd.left(seat)
        self.gestures.left(seat, self.state.seq)
        self._comment()
        self.last_left = time.monotonic()

    def send_state(self, seat: Seat) -> None:
        seat.seq = self.state.seq
        seat.outlet.send(self._state_frame)

    def show(self, state: State) -> None:
        """States come by several roads, some twice and some late. Only the newest counts."""
        if state.seq > self.state.seq:
            self.state, self._state_frame = state, Frame.of(state, "state")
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
        send_votes(self.seats, before, snapshot)
        if (snapshot.info, snapshot.removed) != (before.info, before.removed):
            self._tell_of_changes(self.seats.at("host", "watcher"))
        if snapshot.kept_names != before.kept_names:
            self.crowd.changed()
        for seat in moving:
            self.admit(seat)
        self._comment()

    def rename(self, someone: Someone) -> None:
        if theirs := self.seats.of(someone.person):
            for seat in theirs:
                seat.person = seat.person and replace(seat.person, name=someone.name, enrolled=True)
            self._tell_of_changes(theirs)
            self.crowd.changed()

    def reidentify(self, carried: Carried) -> None:
        """Asks these sockets to reconnect, since only a new socket brings the new cookie."""
        for seat in self.seats.of(carried.person):
            if seat.person and carried.credential in (None, seat.person.credential):
                seat.outlet.close(Close.RESTARTING)
                self.release(seat)

    def beat(self) -> None:
        frame = Frame.of(Beat(seq=self.state.seq), "beat")
        self.broadcast.post(frame, "host", "watcher", "overlay")

    def close(self, code: Close) -> None:
        for seat in self.seats.all():
            self.seats.discard(seat)
            seat.outlet.close(code)
        self.crowd.renew()
        self.crowd.stop()
        self.gestures.stop()
        self.commentary.stop()
        self.broadcast.stop()

    def _amend(self, state: State) -> None:
        """Tells of a change without an event. A second State could make a program move twice."""
        if state.seq == self.state.seq and state != self.state:
            self.state, self._state_frame = state, Frame.of(state, "state")
            changed = GameChanged(
                seq=state.seq,
                assisted=state.assisted,
                live_clock=state.live_clock,
                winner=state.winner,
            )
            self.broadcast.post(Frame.of(changed, "game"), "host", "watcher")

    def _comment(self) -> None:
        self.commentary.follow(self.state, on=self.info.verdicts)

    def _unseat(self, before: Snapshot) -> list[Seat]:
        """Closes the sockets that have lost the room, and returns those whose role has changed."""
        new_link = self.info.code != before.info.code
        new_host = self.info.host.person != before.info.host.person
        if not (new_link or new_host or self.snapshot.removed - before.removed):
            return []
        handed_over = self.info.host.person == before.info.heir
        moving = []
        for seat in self.seats.all():
            role = self._role_of(seat)
            if seat.person and seat.person.id in self.snapshot.removed:
                seat.outlet.close(Close.REMOVED)
            elif new_link and role != "host":
                seat.outlet.close(Close.UNKNOWN_ROOM)
            elif seat.place == "host" and new_host and not handed_over:
                # A carry link gave them another identity, which a new socket will have.
                seat.outlet.close(Close.RESTARTING)
            elif seat.place not in (role, "overlay"):
                moving.append(seat)
            else:
                continue
            self.release(seat)
        return moving

    def _tell_of_changes(self, seats: list[Seat]) -> None:
        for_anyone = Frame.of(RoomChanged(room=self.info, you=None, removed=[]), "room")
        for seat in seats:
            if you := self._you(seat):
                own = RoomChanged(room=self.info, you=you, removed=self._removed(seat))
                seat.outlet.send(Frame.of(own, "room"))
            else:
                seat.outlet.send(for_anyone)

    def _removed(self, seat: Seat) -> list[Someone]:
        if seat.place != "host":
            return []
        return [
            Someone(person=person, name=name)
            for person, name in self.snapshot.kept_names.items()
            if person in self.snapshot.removed
        ]

    def _role_of(self, seat: Seat) -> Role:
        return "host" if seat.person and seat.person.id == self.info.host.person else "watcher"

    def _you(self, seat: Seat) -> You | None:
        if (person := seat.person) is None:
            return None
        return You(person=person.id, name=person.name, muted=person.id in self.info.muted)

    def _hello(self, seat: Seat) -> Hello:
        limit = limits()
        return Hello(
            role=self._role_of(seat),
            you=self._you(seat),
            room=self.info,
            crowd=self.crowd.latest,
            now=timezone.now(),
            removed=self._removed(seat),
            limits=TextLimits(
                name=limit.name_characters,
                title=limit.title_characters,
                chat=limit.chat_characters,
                suggestion=limit.suggestion_moves,
            ),
        )
