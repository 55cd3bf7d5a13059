"""Keeping a live room in step with the database."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from games.protocol.refusals import Refusal
from games.queries.rooms.reading import Snapshot, entry_terms, snapshot_by_id
from games.realtime import database
from games.realtime.cluster import messages
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.tasks import SingleTask


class RoomSync:
    """Subscribes to a room's topic, and reads the room again whenever it turns out to be behind."""

    def __init__(
        self,
        room: LiveRoom,
        on_read: Callable[[Snapshot | None], None],
        request_check: Callable[[], None],
    ) -> None:
        self.room = room
        self._on_read = on_read
        self._request_check = request_check
        self._expected = (0, 0)
        self._misses_a_table = False
        self._reading = asyncio.Lock()
        self._reads_begun = 0
        self._checking_entry = asyncio.Lock()
        self._entry_checks_begun = 0
        self._keeping_up = SingleTask(self._keep_reading)

    @property
    def _needs_read(self) -> bool:
        """What was announced before a running read began is left to that read."""
        seq, revision = self._expected
        is_older = seq > self.room.state.seq or revision > self.room.audience.snapshot.revision
        return is_older or self._misses_a_table

    def subscribed(self) -> None:
        self.room.crowd.renew(asking=True)
        self._request_check()

    def receive(self, sender: str, message: messages.Message) -> None:
        self.room.receive(sender, message)
        if isinstance(message, messages.Changed):
            self.expect(message.seq, message.revision)

    def expect(self, seq: int, revision: int) -> None:
        """Learns that the database has come this far, and catches up if the room has not."""
        self._expected = (max(seq, self._expected[0]), max(revision, self._expected[1]))
        if self._needs_read:
            self._keeping_up.start()

    def expect_tables(self, versions: Mapping[int, tuple[int, int]]) -> None:
        """Catches up if a table of the room's race has come further than is known here."""
        known = self.room.race.table_seqs()
        if any(versions[key][0] > seq for key, seq in known.items() if key in versions):
            self._misses_a_table = True
            self.expect(0, 0)

    async def read(self) -> None:
        """While the database is down the last snapshot has to do, until a later check."""
        with suppress(Refusal):
            race, host = self.room.race.followed, self.room.info.host.person
            self._on_read(await database.reads.run(snapshot_by_id, self.room.id, race, host))

    async def catch_up(self) -> None:
        """Returns once the room has read every change announced so far. Callers share one read."""
        # Any read that begins after this call will do, so steady chat cannot keep a caller waiting.
        reads_needed = self._reads_begun + 1
        async with self._reading:
            if self._needs_read and self._reads_begun < reads_needed:
                self._reads_begun += 1
                self._expected, self._misses_a_table = (0, 0), False
                await self.read()

    async def check_entry_terms(self) -> None:
        """Makes sure that a newcomer meets the lock, link and listing that are in the database.

        This process may not have been told of a change. Those who come together share one query.
        """
        checks_needed = self._entry_checks_begun + 1
        async with self._checking_entry:
            if self._entry_checks_begun < checks_needed:
                self._entry_checks_begun += 1
                with suppress(Refusal):
                    terms = await database.reads.run(entry_terms, self.room.id)
                    if terms != self.room.audience.snapshot.entry_terms:
                        await self.read()

    def stop(self) -> None:
        self._keeping_up.cancel()

    async def _keep_reading(self) -> None:
        while self._needs_read:
            await self.catch_up()
            await self.room.audience.broadcast.drained()
            await asyncio.sleep(self.room.audience.pause_seconds())
