"""Asking the solver about the tables of a race, for those who watch."""

import asyncio
from collections.abc import Callable

from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.queries.findings import NodePosition
from games.queries.races import Table
from games.realtime.rooms.audience import Audience
from games.realtime.tasks import spawn
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore

PAUSE_SECONDS = 1 / 32
RETRY_SECONDS = 1.0


class TableVerdicts:
    """Judges one table at a time, in rotation, so a race has a room's share of the solver."""

    def __init__(
        self, store: VerdictStore, audience: Audience, on_verdict: Callable[[Table, Verdict], None]
    ) -> None:
        self._store = store
        self._audience = audience
        self._on_verdict = on_verdict
        # A dict keeps its order, so a table that moves again keeps its place.
        self._waiting: dict[int, Table] = {}
        self._task: asyncio.Task[None] | None = None

    def ask(self, table: Table) -> None:
        self._waiting[table.room_id] = table
        self.resume()

    def forget(self, table: Table) -> None:
        self._waiting.pop(table.room_id, None)

    def resume(self) -> None:
        """Call it when there may be a new watcher, or verdicts may have been turned on."""
        if self._task is None and self._has_work():
            self._task = spawn(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _has_work(self) -> bool:
        if not (self._waiting and self._audience.snapshot.info.verdicts):
            return False
        return not all(connection.racing for connection in self._audience.connections.all())

    async def _run(self) -> None:
        try:
            while self._has_work():
                await self._judge(self._waiting.pop(next(iter(self._waiting))))
                await asyncio.sleep(PAUSE_SECONDS)
                await self._store.live_pacer.wait()
        finally:
            self._task = None

    async def _judge(self, table: Table) -> None:
        position = NodePosition.of(table.state)
        try:
            found = await self._store.solve(position, Urgency.LIVE, self._audience.snapshot.room_id)
        except Refusal:
            self._waiting.setdefault(table.room_id, table)
            await asyncio.sleep(RETRY_SECONDS)
        else:
            if self._audience.snapshot.info.verdicts:
                self._on_verdict(table, found.verdict)
            else:
                self._waiting.setdefault(table.room_id, table)
