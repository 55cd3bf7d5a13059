"""The rooms that are open in this process."""

import asyncio
import gc
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games import metrics
from games.actions.announcements import Change
from games.identity.people import Person
from games.limits.definitions import limits
from games.protocol.refusals import Close, Refusal
from games.queries.rooms.reading import Snapshot, room_versions, snapshot_by_code
from games.realtime import database
from games.realtime.cluster.messages import Changed, TableChanged, room_topic
from games.realtime.cluster.relay import Relay
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.rooms.sync import RoomSync
from games.realtime.tasks import log_failure, spawn

# In a bigger room nobody waits for a pending change: it comes with the next broadcast.
SMALL_ROOM = 100
BEATS_AT_ONCE = 20
BEATS_PER_SECOND = 5000
FREED_AT_ONCE = 100


class RoomRegistry:
    """Opens a room for its first socket, keeps it up to date, and closes it when it stays empty."""

    def __init__(
        self,
        relay: Relay,
        make_room: Callable[[Snapshot], LiveRoom],
        on_close: Callable[[int], None],
    ) -> None:
        self._relay = relay
        self._make_room = make_room
        self._on_close = on_close
        self._closed_since_collection = 0
        self._syncs: dict[int, RoomSync] = {}
        self._by_code: dict[str, LiveRoom] = {}
        self._opening: dict[str, asyncio.Future[None]] = {}
        self._announced_while_opening: dict[int, Change] = {}
        self._unchecked: set[int] = set()
        self._check_requested = asyncio.Event()
        self._next_full_check = 0.0

    def all(self) -> list[LiveRoom]:
        return list(self._by_code.values())

    def present_in(self, room_id: int) -> set[str]:
        sync = self._syncs.get(room_id)
        return {*sync.room.admissions.present(), *sync.room.crowd.names()} if sync else set()

    async def get(self, code: str, person: Person | None) -> LiveRoom | None:
        """Returns the room to join. However many ask at once, the room is read once."""
        if room := self._by_code.get(code):
            is_host = person is not None and person.id == room.info.host.person
            await (self.refresh(room) if is_host else self.catch_up(room))
            if not is_host and (sync := self._syncs.get(room.id)):
                await sync.check_entry_terms()
        # An empty room may have been closed during that read.
        if code not in self._by_code:
            if code not in self._opening:
                self._opening[code] = asyncio.ensure_future(self._open(code))
            await asyncio.shield(self._opening[code])
        return self._by_code.get(code)

    async def refresh(self, room: LiveRoom) -> None:
        if sync := self._syncs.get(room.id):
            await sync.read()

    async def catch_up(self, room: LiveRoom) -> None:
        """Waits for a small room to read the changes that this process has been told of."""
        if len(room.audience.connections) < SMALL_ROOM and (sync := self._syncs.get(room.id)):
            await sync.catch_up()

    def announce(self, change: Change) -> None:
        """Has the room catch up with a saved change, in every process. It waits for nothing."""
        changed = Changed(seq=change.seq, revision=change.revision, state=change.state)
        if sync := self._syncs.get(change.room_id):
            sync.receive(self._relay.process, changed)
        elif self._opening:
            # This may be one of the rooms that are opening, whose ids are not known yet.
            self._announced_while_opening[change.room_id] = change
        self._relay.publish(room_topic(change.room_id), changed)
        if change.race_room_id and change.state:
            if watching := self._syncs.get(change.race_room_id):
                watching.room.race.show(change.room_id, change.state)
            at_table = TableChanged(table_id=change.room_id, state=change.state)
            self._relay.publish(room_topic(change.race_room_id), at_table)

    async def check(self) -> None:
        """Compares rooms with the database, since a lost last message leaves no gap."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._next_full_check - time.monotonic()):
                await self._check_requested.wait()
        self._check_requested.clear()
        due, self._unchecked = self._unchecked, set()
        if time.monotonic() >= self._next_full_check:
            self._next_full_check = time.monotonic() + limits().sync_milliseconds / 1000
            due = set(self._syncs)
        if syncs := {room_id: self._syncs[room_id] for room_id in due & self._syncs.keys()}:
            with suppress(Refusal):
                tables = [key for sync in syncs.values() for key in sync.room.race.table_seqs()]
                versions = await database.reads.run(room_versions, [*syncs, *tables])
                for room_id, sync in syncs.items():
                    with log_failure("A room's check"):
                        if room_id in versions:
                            sync.expect(*versions[room_id])
                            sync.expect_tables(versions)
                        else:
                            self._update(sync.room, None)

    def beat(self) -> None:
        """Spreads the rooms' beats out in time, so that thousands of them hold up no move."""
        loop, rooms = asyncio.get_running_loop(), self.all()
        self._free_closed_rooms(rooms)
        for start in range(0, len(rooms), BEATS_AT_ONCE):
            delay = start / BEATS_PER_SECOND
            loop.call_later(delay, self._beat_or_close, rooms[start : start + BEATS_AT_ONCE])

    def close(self, room: LiveRoom, code: Close) -> None:
        self._syncs.pop(room.id).stop()
        del self._by_code[room.info.code]
        room.close(code)
        self._relay.unsubscribe(room_topic(room.id))
        self._on_close(room.id)
        self._closed_since_collection += 1
        metrics.ROOMS.dec()

    def _free_closed_rooms(self, open_rooms: list[LiveRoom]) -> None:
        """A room and its feeds refer to each other, so only a full collection frees them.

        The server makes those rare, since one walks all that is open while moves wait. This asks
        for one only when there is more to free than to walk.
        """
        if (closed := self._closed_since_collection) >= FREED_AT_ONCE and closed >= sum(
            1 + len(room.audience.connections) for room in open_rooms
        ):
            self._closed_since_collection = 0
            gc.collect()

    async def _open(self, code: str) -> None:
        try:
            snapshot = await database.reads.run(snapshot_by_code, code)
        finally:
            del self._opening[code]
            announced = self._announced_while_opening
            if not self._opening:
                self._announced_while_opening = {}
        if snapshot is None:
            return
        if sync := self._syncs.get(snapshot.room_id):
            self._update(sync.room, snapshot)
            return
        room = self._by_code[code] = self._make_room(snapshot)
        sync = RoomSync(room, partial(self._update, room), partial(self._check_soon, room.id))
        self._syncs[room.id] = sync
        self._relay.subscribe(room_topic(room.id), sync)
        metrics.ROOMS.inc()
        # A change may have been saved since that read, when there was no room here to tell.
        self._check_soon(room.id)
        if change := announced.get(room.id):
            sync.expect(change.seq, change.revision)
            await sync.catch_up()

    def _beat_or_close(self, rooms: list[LiveRoom]) -> None:
        # An empty room is kept a while, for the reload or the reconnect that usually follows.
        abandoned_before = time.monotonic() - 0.8 * limits().beat_milliseconds / 1000
        for room in filter(self._is_open, rooms):
            with log_failure("A room's beat"):
                self._save_admissions(room)
                if room.audience.connections:
                    room.beat()
                elif room.audience.last_departure < abandoned_before:
                    self.close(room, Close.RESTARTING)

    def _is_open(self, room: LiveRoom) -> bool:
        return self._by_code.get(room.info.code) is room

    def _check_soon(self, room_id: int) -> None:
        self._unchecked.add(room_id)
        self._check_requested.set()

    def _update(self, room: LiveRoom, snapshot: Snapshot | None) -> None:
        if not self._is_open(room):
            return
        if snapshot is None:
            self.close(room, Close.UNKNOWN_ROOM)
            return
        # The snapshot may bring a new code.
        del self._by_code[room.info.code]
        try:
            room.update(snapshot)
        finally:
            self._by_code[room.info.code] = room
        self._save_admissions(room)

    def _save_admissions(self, room: LiveRoom) -> None:
        if room.admissions.has_unsaved:
            spawn(room.admissions.save())
