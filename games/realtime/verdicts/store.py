"""The solution of a node of a game: looked up, or else worked out and stored."""

import asyncio
import contextvars
from collections.abc import Hashable
from contextlib import suppress

from games.actions.findings import store_findings
from games.protocol.refusals import Refusal
from games.queries.findings import (
    GameAnalysis,
    NodePosition,
    StoredSolution,
    analysis_of,
    stored_solutions,
)
from games.realtime.database import DatabaseExecutor
from games.realtime.tasks import log_failure, spawn
from games.realtime.verdicts.pool import SolverJob, SolverPool
from games.realtime.verdicts.queue import Urgency

# A commit is something that a move may have to wait for, so all rooms share a few a second.
STORE_EVERY_SECONDS = 0.25

# One thread, so that a finding is never missed between leaving `_unstored` and being read.
_database = DatabaseExecutor("findings", 1)


class VerdictStore:
    """Answers from stored findings where it can, and stores what the solver adds to them."""

    def __init__(self) -> None:
        self.pool = SolverPool()
        self._solving: dict[tuple[NodePosition, Urgency], asyncio.Task[StoredSolution]] = {}
        self._unstored: dict[tuple[str, int], StoredSolution] = {}
        self._storing: asyncio.Task[None] | None = None

    def solve(
        self, position: NodePosition, urgency: Urgency, owner: Hashable
    ) -> asyncio.Future[StoredSolution]:
        """Those who ask together share the work, which goes on if they stop waiting."""
        key = (position, urgency)
        if key not in self._solving:
            work = self._solve(position, urgency, owner)
            self._solving[key] = asyncio.create_task(work, context=contextvars.Context())
            self._solving[key].add_done_callback(lambda _: self._forget(key))
        return asyncio.shield(self._solving[key])

    async def look_up(self, game: str, *nodes: int | None) -> dict[int | None, StoredSolution]:
        wanted = [node for node in nodes if node is not None]
        stored = await _database.run(stored_solutions, game, wanted)
        known = ((node, self._unstored.get((game, node)) or stored.get(node)) for node in wanted)
        return {node: found for node, found in known if found}

    async def analyse(self, game: str) -> GameAnalysis:
        analysis = await _database.run(analysis_of, game)
        for (its_game, node), found in self._unstored.items():
            if its_game == game:
                analysis.found[node] = found.verdict
        return analysis

    async def stop(self) -> None:
        for task in (*self._solving.values(), self._storing):
            if task:
                task.cancel()
        self.pool.stop()
        if self._unstored:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._store(), 1)

    def _forget(self, key: tuple[NodePosition, Urgency]) -> None:
        task = self._solving.pop(key)
        if not task.cancelled():
            # Marks a refusal as heard, in case nobody was waiting any more.
            task.exception()

    async def _solve(
        self, position: NodePosition, urgency: Urgency, owner: Hashable
    ) -> StoredSolution:
        known = await self.look_up(position.game, position.node, position.parent)
        own, parent = known.get(position.node), known.get(position.parent)
        # An `unknown` gets another quick search once there is a verdict on the position before.
        if own and (own.verdict != "unknown" or not _is_decided(parent)):
            return own
        if parent and parent.verdict == "lost":
            solution = StoredSolution(position.packed_board, "lost")
        else:
            job = SolverJob(position.packed_board, urgency, owner, parent, deep=own is None)
            solution = await self.pool.solve(job)
        self._unstored[position.game, position.node] = solution
        self._storing = self._storing or spawn(self._keep_storing())
        return solution

    async def _keep_storing(self) -> None:
        try:
            while self._unstored:
                await asyncio.sleep(STORE_EVERY_SECONDS)
                await self._store()
        finally:
            self._storing = None

    async def _store(self) -> None:
        batch = dict(self._unstored)
        # What cannot be stored now is worked out again when it is next wanted.
        with log_failure("Storing verdicts"), suppress(Refusal):
            await _database.run(store_findings, batch)
        self._unstored = {
            key: found for key, found in self._unstored.items() if batch.get(key) is not found
        }


def _is_decided(found: StoredSolution | None) -> bool:
    return found is not None and found.verdict != "unknown"
