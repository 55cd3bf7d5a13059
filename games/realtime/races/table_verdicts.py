"""Asking the solver about the tables of a race, for those who watch."""

import asyncio
from collections.abc import Callable
from typing import Literal, TypeAlias

from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.queries.races.snapshot import Table
from games.queries.solver.findings import NodePosition, StoredSolution
from games.realtime.audience import Audience
from games.realtime.tasks import spawn
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore

PAUSE_SECONDS = 1 / 32
RETRY_SECONDS = 1.0

Search: TypeAlias = Literal["quick", "deep"]


class TableVerdicts:
    """Judges the tables in rotation, one quickly and one deeply at a time.

    So a race has a room's share of the solver, and a hard table holds up no easy one.
    """

    def __init__(
        self, store: VerdictStore, audience: Audience, on_verdict: Callable[[Table, Verdict], None]
    ) -> None:
        self._store = store
        self._audience = audience
        self._on_verdict = on_verdict
        # A dict keeps its order, so a table that moves again keeps its place.
        self._waiting: dict[Search, dict[int, Table]] = {"quick": {}, "deep": {}}
        self._tasks: dict[Search, asyncio.Task[None]] = {}
        self._judged_seqs: dict[int, int] = {}
        self._wins: dict[int, StoredSolution] = {}
        """The newest win that was found at each table, which often fits a later board too."""

    def ask(self, table: Table) -> None:
        self._waiting["quick"][table.room_id] = table
        self.resume()

    def forget(self, table: Table) -> None:
        for waiting in self._waiting.values():
            waiting.pop(table.room_id, None)
        self._judged_seqs.pop(table.room_id, None)
        self._wins.pop(table.room_id, None)

    def resume(self) -> None:
        """Call it when there may be a new watcher, or verdicts may have been turned on."""
        for search in self._waiting:
            if search not in self._tasks and self._has_work(search):
                self._tasks[search] = spawn(self._run(search))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _has_work(self, search: Search) -> bool:
        if not (self._waiting[search] and self._audience.snapshot.info.verdicts):
            return False
        return not all(connection.racing for connection in self._audience.connections.all())

    async def _run(self, search: Search) -> None:
        waiting = self._waiting[search]
        try:
            while self._has_work(search):
                await self._judge(waiting.pop(next(iter(waiting))), search)
                await asyncio.sleep(PAUSE_SECONDS)
                await self._store.live_pacer.wait()
        finally:
            del self._tasks[search]

    async def _judge(self, table: Table, search: Search) -> None:
        position, owner = NodePosition.of(table.state), self._audience.snapshot.room_id
        self._judged_seqs.setdefault(table.room_id, 0)
        # All the tables have one deal, so at first another's win is the nearest.
        nearby = self._wins.get(table.room_id) or next(iter(self._wins.values()), None)
        try:
            found = await self._store.solve(
                position, Urgency.LIVE, owner, nearby=nearby, deep=search == "deep"
            )
        except Refusal:
            self._waiting[search].setdefault(table.room_id, table)
            await asyncio.sleep(RETRY_SECONDS)
        else:
            # A table that was forgotten meanwhile may be of an earlier race, and of another game.
            if table.room_id in self._judged_seqs:
                self._take(table, found, search)

    def _take(self, table: Table, found: StoredSolution, search: Search) -> None:
        if found.packed_line:
            self._wins[table.room_id] = found
        if not self._audience.snapshot.info.verdicts:
            self._waiting["quick"].setdefault(table.room_id, table)
        elif search == "deep":
            self._tell(table, found.verdict)
        elif found.verdict != "unknown":
            self._waiting["deep"].pop(table.room_id, None)
            self._tell(table, found.verdict)
        else:
            if "deep" in self._tasks:
                self._tell(table, "unknown")
            self._waiting["deep"][table.room_id] = table
            self.resume()

    def _tell(self, table: Table, verdict: Verdict) -> None:
        if table.state.seq >= self._judged_seqs[table.room_id]:
            self._judged_seqs[table.room_id] = table.state.seq
            self._on_verdict(table, verdict)
