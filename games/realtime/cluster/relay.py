"""One relay for each process: the only member of each room's group there.

The database is the truth, and the channel layer only a quick hint. A lost last message leaves no
gap to notice, so the relay also compares its rooms with the database every few seconds.
"""

import asyncio
import time
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from games import metrics
from games.actions.transactions import Change
from games.identity.people import Person
from games.limits.buckets import ConnectionLimiter, TokenBuckets
from games.protocol.refusals import Close, Refusal
from games.queries.rooms import Snapshot, marks, snapshot_by_code
from games.realtime import database
from games.realtime.cluster import messages
from games.realtime.cluster.channel_layer import LayerConnection
from games.realtime.cluster.headcounts import Headcounts
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.rooms.sync import RoomSync
from games.realtime.tasks import log_failure, repeat, spawn
from games.realtime.verdicts.reviews import Reviews
from games.realtime.verdicts.store import Judge

CHECK_SECONDS = 2.0
SHORTEST_CHECK_GAP_SECONDS = 0.05
BEAT_SECONDS = 5.0
# An empty room is kept a while, for the reload or the reconnect that usually follows.
LINGER_SECONDS = 4.0
# In a bigger room a newcomer does not wait for pending chat: it comes with the next round.
SMALL_ROOM = 100

EVERYONE = "everyone"


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


class Relay:
    def __init__(self) -> None:
        self.buckets = TokenBuckets()
        self.connection_limiter = ConnectionLimiter(self.buckets)
        self.lobby = Headcounts()
        self.link = LayerConnection(self._hear, self._joined)
        self.judge = Judge()
        self.reviews = Reviews(self.judge)
        self.stopping = False
        self._rooms: dict[str, tuple[LiveRoom, RoomSync]] = {}
        self._by_code: dict[str, LiveRoom] = {}
        self._opening: dict[str, asyncio.Future[None]] = {}
        self._check_now = asyncio.Event()
        self.link.join(EVERYONE)
        self._tasks = [
            spawn(self.link.run()),
            spawn(repeat(self._check, SHORTEST_CHECK_GAP_SECONDS)),
            spawn(repeat(self._beat, BEAT_SECONDS)),
        ]

    async def room(self, code: str, person: Person | None = None) -> LiveRoom | None:
        """The room to join. However many ask at once, the database is read once."""
        if room := self._by_code.get(code):
            _, room_sync = self._rooms[group_of(room.id)]
            is_host = person is not None and person.id == room.info.host.person
            if is_host or (room_sync.behind and len(room.connections) < SMALL_ROOM):
                await self.reread(room)
        # An empty room may have been put away during that reading.
        if code not in self._by_code:
            if code not in self._opening:
                self._opening[code] = asyncio.ensure_future(self._open(code))
            await asyncio.shield(self._opening[code])
        return self._by_code.get(code)

    def announce(self, change: Change) -> None:
        """Tells the room of a saved change. It cannot fail, and waits for nothing."""
        note = messages.Changed(seq=change.seq, revision=change.revision, state=change.state)
        self.tell(change.room_id, note)

    def tell(self, room_id: int, note: messages.Message) -> None:
        """To the room's group, and at once to this process, so that play goes on without Redis."""
        with log_failure("Delivering a note"):
            self._hear(group_of(room_id), self.link.process, note)
        self.link.publish(group_of(room_id), note)

    def tell_everyone(self, note: messages.Message) -> None:
        self._hear(EVERYONE, self.link.process, note)
        self.link.publish(EVERYONE, note)

    async def reread(self, room: LiveRoom) -> None:
        """Reads it now. While the database is away, the last reading has to do."""
        if entry := self._rooms.get(group_of(room.id)):
            with suppress(Refusal):
                await entry[1].read_now()

    def live_rooms(self) -> list[LiveRoom]:
        return [room for room, _ in self._rooms.values()]

    async def stop(self) -> None:
        self.stopping = True
        for room in self.live_rooms():
            self._close(room, Close.RESTARTING)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.link.sent(), 0.5)
        self.reviews.stop()
        await self.judge.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks, timeout=1)

    async def _open(self, code: str) -> None:
        try:
            snapshot = await database.reads.run(snapshot_by_code, code)
        finally:
            del self._opening[code]
        if snapshot is None:
            return
        group = group_of(snapshot.room_id)
        if group in self._rooms:
            self._update(self._rooms[group][0], snapshot)
            return
        publish = partial(self.link.publish, group)
        room = LiveRoom(snapshot, publish, self._count, self.judge, self.link.process)
        self._rooms[group] = (room, RoomSync(room, partial(self._update, room)))
        self._by_code[code] = room
        self.link.join(group)
        # A move may have landed since the reading, when there was no room here to tell.
        self._check_now.set()
        metrics.ROOMS.inc()

    def _update(self, room: LiveRoom, snapshot: Snapshot | None) -> None:
        if self._by_code.get(room.info.code) is not room:
            return
        if snapshot is None:
            self._close(room, Close.UNKNOWN_ROOM)
            return
        before = self._by_code.pop(room.info.code).info
        try:
            room.update(snapshot)
        finally:
            self._by_code[room.info.code] = room
        if room.info.public and not before.public:
            self._count(room)

    def _close(self, room: LiveRoom, code: Close) -> None:
        _, room_sync = self._rooms.pop(group_of(room.id))
        del self._by_code[room.info.code]
        room_sync.stop()
        room.close(code)
        self.link.leave(group_of(room.id))
        metrics.ROOMS.dec()

    def _joined(self, group: str) -> None:
        """Whatever was published before the layer had us in this group is lost to us."""
        if group == EVERYONE:
            self.link.publish(EVERYONE, messages.RollCall())
        elif entry := self._rooms.get(group):
            entry[0].crowd.renew(asking=True)
            self._check_now.set()

    def _hear(self, group: str, sender: str, note: messages.Message) -> None:
        if isinstance(note, messages.Headcount):
            self.lobby.hear(note)
        elif isinstance(note, messages.RollCall):
            for room in self.live_rooms():
                self._count(room)
        elif isinstance(note, messages.Renamed):
            for room in self.live_rooms():
                room.rename(note.someone)
        elif isinstance(note, messages.Carried):
            for room in self.live_rooms():
                room.reidentify(note)
        elif entry := self._rooms.get(group):
            _deliver(*entry, sender, note)

    def _count(self, room: LiveRoom) -> None:
        if room.info.public:
            crowd = room.crowd.latest
            count = messages.Headcount(
                room_id=room.id, watchers=crowd.watchers, host_online=crowd.host_online
            )
            self.tell_everyone(count)

    async def _check(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._check_now.wait(), CHECK_SECONDS)
        self._check_now.clear()
        if asked := list(self._rooms.values()):
            with suppress(Refusal):
                found = await database.reads.run(marks, [room.id for room, _ in asked])
                for room, room_sync in asked:
                    with log_failure("A room's check"):
                        if room.id in found:
                            room_sync.note(*found[room.id])
                        else:
                            self._update(room, None)

    async def _beat(self) -> None:
        """Apart from the check, so that a database that hangs does not silence the sockets."""
        for room in self.live_rooms():
            with log_failure("A room's beat"):
                if room.connections:
                    room.beat()
                    room.crowd.expire()
                    room.crowd.renew()
                    self._count(room)
                elif time.monotonic() - room.last_left > LINGER_SECONDS:
                    self._close(room, Close.RESTARTING)
        self.buckets.forget_full()
        self.lobby.expire()


def _deliver(room: LiveRoom, room_sync: RoomSync, sender: str, note: messages.Message) -> None:
    match note:
        case messages.Changed():
            if note.state:
                room.show(note.state)
            room_sync.note(note.seq, note.revision)
        case messages.Share():
            room.crowd.hear(sender, note)
        case messages.Judged():
            room.verdicts.hear(note)
        case messages.Gesture():
            room.gestures.hear(note)


_relays: WeakKeyDictionary[asyncio.AbstractEventLoop, Relay] = WeakKeyDictionary()


def get_relay() -> Relay:
    """The running loop's relay, started on first use because Daphne has no start-up event."""
    loop = asyncio.get_running_loop()
    if loop not in _relays:
        _relays[loop] = Relay()
    return _relays[loop]


async def shut_down() -> None:
    """Closes this process's sockets with a code that asks them to come back."""
    if relay := _relays.get(asyncio.get_running_loop()):
        await relay.stop()
