"""A room as one process serves it."""

from collections.abc import Callable
from functools import partial

from games.protocol.frames import Beat, RoomInfo, State
from games.protocol.players import Reconnect, Renamed
from games.protocol.refusals import Close
from games.queries.rooms.activity import activity_given
from games.queries.rooms.reading import Snapshot
from games.realtime.audience import Audience
from games.realtime.chat.feed import ChatFeed
from games.realtime.chat.votes import GuesserFeed
from games.realtime.cluster import messages
from games.realtime.cluster.relay import Relay
from games.realtime.lessons import LessonFeed
from games.realtime.moderation import Admissions
from games.realtime.play.board_feed import BoardFeed
from games.realtime.play.gesture_feed import GestureFeed
from games.realtime.races.race_feed import RaceFeed
from games.realtime.rooms.crowd_feed import CrowdFeed
from games.realtime.rooms.room_offer import RoomOffer
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.feed import VerdictFeed
from games.realtime.verdicts.store import VerdictStore
from games.realtime.verdicts.watchers import Watchers


class LiveRoom:
    """Puts an audience together with the feeds that send to it, and calls them in order."""

    def __init__(
        self,
        snapshot: Snapshot,
        relay: Relay,
        store: VerdictStore,
        report: Callable[[messages.Headcount], None],
    ) -> None:
        self.id = snapshot.room_id
        self._report = report
        publish = partial(relay.publish, messages.room_topic(self.id))
        self.audience = audience = Audience(snapshot)
        self.admissions = Admissions(audience)
        self.board = BoardFeed(snapshot.state, audience.broadcast)
        self.chat = ChatFeed(audience)
        self._guessers = GuesserFeed(audience)
        self.lesson = LessonFeed(audience, self.board)
        self.crowd = CrowdFeed(audience, publish, self._counted)
        self._offer = RoomOffer(audience, self.crowd.has)
        self.gestures = GestureFeed(audience, publish)
        solves_here = partial(self.crowd.is_first_with_watchers, relay.process)
        watchers = Watchers(audience.connections, audience.broadcast, publish, solves_here)
        self.verdicts = VerdictFeed(self.id, snapshot.state, watchers, store)
        self.race = RaceFeed(audience, store, self._greet_unless_racing)
        self.board.listeners += [
            self._update_verdicts,
            self._end_presenting,
            self._update_held_names,
        ]
        self.race.listeners.append(self._send_info)
        self._update_held_names()

    @property
    def info(self) -> RoomInfo:
        return self.audience.snapshot.info

    @property
    def state(self) -> State:
        return self.board.state

    def join(self, connection: Connection) -> None:
        """Adds and greets a connection in one step, so that no event can fall between the two."""
        self._send_info()
        if not self.audience.add(connection, self.crowd.latest):
            return
        self._offer.check()
        self.board.greet(connection)
        self.race.greet(connection)
        if connection.role != "overlay":
            self.crowd.greet(connection)
        self._greet_unless_racing(connection)

    def leave(self, connection: Connection) -> None:
        self.audience.discard(connection)
        self.admissions.left(connection.person)
        self.crowd.left(connection)
        self._offer.check()
        self.gestures.left(connection, self.state.seq)
        self._update_verdicts()

    def update(self, snapshot: Snapshot) -> None:
        """Tells the audience how this snapshot differs from the last."""
        before = self.audience.snapshot
        if snapshot.revision <= before.revision:
            self.board.show(snapshot.state)
            if snapshot.revision == before.revision:
                self.race.update(snapshot)
            return
        # Whoever has lost the room or changed roles is out before anything new is sent.
        affected = self.audience.update(snapshot)
        self.admissions.update()
        for connection in affected:
            self.leave(connection)
        self.board.show(snapshot.state)
        self.board.amend(snapshot.state)
        self._update_held_names()
        self._offer.check()
        self.race.update(snapshot)
        self.chat.update(before, snapshot)
        self._guessers.update()
        self.lesson.update()
        self._send_info(even_if_same=snapshot.removed != before.removed)
        if snapshot.waiting != before.waiting:
            self.audience.send_room_info(self.audience.connections.at("host"))
        if snapshot.kept_names != before.kept_names:
            self.crowd.changed()
        for connection in affected:
            if not connection.send_buffer.closed:
                self.join(connection)
        self._update_verdicts()
        if not before.info.public:
            self.report_headcount()

    def receive(self, sender: str, message: messages.Message) -> None:
        match message:
            case messages.Changed() if message.state:
                self.board.show(message.state)
            case messages.TableChanged():
                self.race.show(message.table_id, message.state)
            case messages.CrowdShare():
                self.crowd.receive(sender, message)
            case messages.Gesture():
                self.gestures.receive(message)
            case messages.Judged() | messages.ChoicesJudged():
                self.verdicts.receive(message)
            case messages.HeadcountRequest():
                self.report_headcount()
            case Renamed():
                if self.audience.rename(message.someone):
                    self.crowd.changed()
            case Reconnect():
                self._ask_to_reconnect(message)

    def beat(self) -> None:
        frame = EncodedFrames.of(Beat(seq=self.state.seq), "beat")
        self.audience.broadcast.post(frame, "host", "watcher", "overlay", racers=True)
        self.admissions.expire()
        self.crowd.expire()
        self.crowd.renew()
        self.report_headcount()

    def report_headcount(self) -> None:
        if self.info.public:
            watchers, online = self.crowd.latest.watchers, self.crowd.latest.host_online
            self._report(messages.Headcount(room_id=self.id, watchers=watchers, host_online=online))

    def close(self, code: Close) -> None:
        self.audience.close(code)
        self.crowd.stop()
        self._offer.stop()
        self.gestures.stop()
        self.race.stop()
        self.verdicts.stop()

    def _greet_unless_racing(self, connection: Connection) -> None:
        """Sends what is kept from a racer, who gets it when they are done."""
        if connection.racing:
            return
        self.race.greet_watcher(connection)
        self.lesson.greet(connection)
        self._guessers.greet(connection)
        if connection.role == "overlay":
            self.chat.greet_overlay(connection)
        else:
            self.chat.greet(connection, connection.role)
        self._update_verdicts()
        self.verdicts.greet(connection)

    def _send_info(self, *, even_if_same: bool = False) -> None:
        """Takes the activity from the feeds, since a move or the time changes it with no read."""
        race, told = self.race.current, self.audience.info
        activity = activity_given(race, presenting=self.lesson.is_presenting)
        info = self.info.model_copy(update={"activity": activity, "race": race and race.id})
        if info == told and not even_if_same:
            return
        self.audience.info = info
        self.audience.send_room_info(self.audience.connections.all())

    def _end_presenting(self) -> None:
        if self.audience.info.activity == "presenting":
            self._send_info()

    def _ask_to_reconnect(self, whom: Reconnect) -> None:
        for connection in self.audience.connections.all():
            person = connection.person
            if person and (person.id in whom.people or person.credential in whom.credentials):
                connection.send_buffer.close(Close.RESTARTING)
                self.leave(connection)

    def _counted(self) -> None:
        self._offer.check()
        self.report_headcount()

    def _update_held_names(self) -> None:
        names = self.audience.held_names
        if names.follow(self.info, self.state):
            names.note(self.crowd.names().items())
            self.crowd.changed()
            self._guessers.update()
            if self.info.asking or self.audience.snapshot.waiting:
                self.audience.send_room_info(self.audience.connections.at("host"))

    def _update_verdicts(self) -> None:
        self.verdicts.follow(self.state, on=self.info.verdicts)
