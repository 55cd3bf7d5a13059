"""Bringing a live room level with the database, with one reading in flight at a time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from games.protocol.refusals import Refusal
from games.queries.rooms import Snapshot, snapshot_by_id
from games.realtime import database
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.tasks import spawn


class RoomSync:
    def __init__(self, room: LiveRoom, found: Callable[[Snapshot | None], None]) -> None:
        self._room = room
        self._found = found
        self._known = (0, 0)
        self._task: asyncio.Task[None] | None = None

    @property
    def behind(self) -> bool:
        seq, revision = self._known
        return seq > self._room.state.seq or revision > self._room.snapshot.revision

    def note(self, seq: int, revision: int) -> None:
        """Learns that the database has come this far, and catches up if the room has not."""
        self._known = (max(seq, self._known[0]), max(revision, self._known[1]))
        if self.behind and self._task is None:
            self._task = spawn(self._catch_up())

    async def read_now(self) -> None:
        self._found(await database.reads.run(snapshot_by_id, self._room.id))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _catch_up(self) -> None:
        try:
            # If the database is away, the relay's next check starts this again.
            with suppress(Refusal):
                while self.behind:
                    self._known = (0, 0)
                    await self.read_now()
                    await self._room.broadcast.drained()
                    await asyncio.sleep(self._room.pace())
        finally:
            self._task = None
