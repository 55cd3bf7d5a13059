"""Telling a room how its race stands, and keeping those who race apart from those who watch."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from games.protocol.frames import RaceChanged, State
from games.protocol.races import Race
from games.queries.races.snapshot import RaceSnapshot, WatchedRace
from games.queries.rooms.reading import Snapshot
from games.realtime.audience import Audience
from games.realtime.races.table_feed import TableFeed
from games.realtime.tasks import Alarm, Throttle
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.store import VerdictStore

# A little over a quarter, so that delays cannot bring five frames into one second.
INTERVAL_SECONDS = 0.28


class RaceFeed:
    """Works the race out from the last snapshot, the tables' States since, and the time.

    So a move costs no read of the database, and each process reaches the start and the end alone.
    """

    def __init__(
        self, audience: Audience, store: VerdictStore, on_finish: Callable[[Connection], None]
    ) -> None:
        """`on_finish` sends a racer who is done what was kept from them."""
        self.tables = TableFeed(audience, store)
        self.listeners: list[Callable[[], None]] = []
        """These are called after each change of the race has been sent."""
        self._audience = audience
        self._on_finish = on_finish
        self._race: RaceSnapshot | None = None
        self._is_concluded = False
        self._next: Snapshot | None = None
        """It waits for the last frame of the race before it."""
        self._racing: frozenset[str] = frozenset()
        self._views: dict[str | None, Race] = {}
        self._frames: dict[str | None, EncodedFrames] = {}
        self._sent: dict[str | None, Race] = {}
        self._sending = Throttle(self._send, lambda: INTERVAL_SECONDS)
        self._alarm = Alarm(self._changed)
        self.update(audience.snapshot)
        self._send()

    @property
    def current(self) -> RaceSnapshot | None:
        """The room's race, even while the last frame of the one before it has yet to be sent."""
        if self._next is None:
            return self._race
        return self._next.race.race if self._next.race else None

    @property
    def followed(self) -> str | None:
        """The id of the race, until the audience has been sent its saved results."""
        return self._race.id if self._race and not self._is_concluded else None

    def greet(self, connection: Connection) -> None:
        person = connection.person.id if connection.person else None
        connection.racing = person in self._racing
        if self._race and self._next is None:
            connection.send_buffer.send(self._frame_for(person))

    def greet_watcher(self, connection: Connection) -> None:
        if self._next is None:
            self.tables.greet(connection)

    def update(self, snapshot: Snapshot) -> None:
        """This marks new racers, so it must run before the snapshot's chat and offers are sent."""
        race_id = snapshot.race and snapshot.race.race.id
        if self._race and self.followed not in (None, race_id):
            # The room has moved on so quickly that its audience has yet to see this race end.
            ended = replace(self._race, saved_end=self._race.saved_end or timezone.now())
            self._next = snapshot
            self._take(snapshot.earlier_race or WatchedRace(ended, self.tables.all()))
        elif self._race or snapshot.race:
            self._take(snapshot.race)

    def show(self, table_id: int, state: State) -> None:
        if self._race and (table := self.tables.show(table_id, state)):
            self._race = self._race.after(table.person, state)
            self._changed()

    def table_seqs(self) -> dict[int, int]:
        """The `seq` that is known here of each table that may still change, by room id."""
        if self._race is None or self._race.saved_end:
            return {}
        return {table.room_id: table.state.seq for table in self.tables.all()}

    def stop(self) -> None:
        self._sending.cancel()
        self._alarm.cancel()
        self.tables.stop()

    def _take(self, watched: WatchedRace | None) -> None:
        self._race, self._is_concluded = watched.race if watched else None, False
        self.tables.replace(watched.race.id if watched else "", watched.tables if watched else [])
        for table in self.tables.all():
            # A State may have come while the snapshot was being read.
            self._race = self._race and self._race.after(table.person, table.state)
        self._mark_racing(self._racing | self._racing_at(timezone.now()))
        self._changed()

    def _changed(self) -> None:
        self._views, self._frames = {}, {}
        self._sending.request()

    def _send(self) -> None:
        now, race = timezone.now(), self._race
        self._views, self._frames = race.views(now) if race else {}, {}
        if self._views != self._sent:
            self._sent = self._views
            self._broadcast()
        following, self._next = self._next, None
        # These follow the frame, so that nobody is shown what it has not yet said they may see.
        self._mark_racing(self._racing_at(now))
        if race and race.has_run(now):
            self.tables.reveal()
        status = race and race.status(now)
        if race and status in ("countdown", "running"):
            due = race.starts_at if status == "countdown" else race.ends_at
            assert due
            self._alarm.set((due - now).total_seconds())
        self._is_concluded = bool(race and race.saved_end)
        if following:
            self._take(following.race)
        for listener in self.listeners:
            listener()

    def _broadcast(self) -> None:
        if not self._views:
            return
        connections, broadcast = self._audience.connections, self._audience.broadcast
        racers: set[Connection] = set()
        for person in filter(None, self._views):
            if theirs := connections.of(person):
                racers.update(theirs)
                broadcast.post_to(self._frame_for(person), theirs)
        others = [each for each in connections.all() if each not in racers]
        broadcast.post_to(self._frame_for(None), others)

    def _frame_for(self, person: str | None) -> EncodedFrames:
        assert self._race
        self._views = self._views or self._race.views(timezone.now())
        viewer = person if person in self._views else None
        if viewer not in self._frames:
            frame = RaceChanged.model_construct(**dict(self._views[viewer]))
            self._frames[viewer] = EncodedFrames.of(frame, "race")
        return self._frames[viewer]

    def _racing_at(self, now: datetime) -> frozenset[str]:
        return self._race.racing(now) if self._race else frozenset()

    def _mark_racing(self, racing: frozenset[str]) -> None:
        before, self._racing = self._racing, racing
        for person in before ^ racing:
            for connection in self._audience.connections.of(person):
                connection.racing = person in racing
                if not connection.racing:
                    self._on_finish(connection)
