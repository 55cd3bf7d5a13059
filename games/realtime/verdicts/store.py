"""The solution of a node of a game: looked up, or else worked out and stored."""

import asyncio
import contextvars
from collections.abc import Hashable
from contextlib import suppress
from itertools import islice

from cachetools import LRUCache

from games.actions.findings import store_findings
from games.protocol.refusals import Refusal
from games.queries.solver.findings import (
    GameAnalysis,
    NodePosition,
    StoredSolution,
    analysis_of,
    stored_solutions,
    unsolved_positions,
)
from games.realtime.database import DatabaseExecutor
from games.realtime.tasks import log_failure, spawn
from games.realtime.verdicts.pacing import Load, Pacer
from games.realtime.verdicts.pool import SolverJob, SolverPool
from games.realtime.verdicts.queue import Urgency

# A commit is something that a move may have to wait for, so all rooms share a few small ones.
STORE_EVERY_SECONDS = 0.5
STORED_AT_ONCE = 200
# A solution takes under 1 KB.
KEPT_IN_MEMORY = 10_000

# Each has a thread of its own, so that a hint waits for neither a long game nor the write lock.
_lookups = DatabaseExecutor("findings", 1)
_analyses = DatabaseExecutor("analyses", 1)
_writes = DatabaseExecutor("finding writes", 1)


class VerdictStore:
    """Answers from memory or the database where it can, and stores what the solver adds."""

    def __init__(self) -> None:
        self.pool = SolverPool()
        load = self.load = Load()
        self.live_pacer = Pacer(load, per_second=20, burst=40, hold=self.pool.has_backlog)
        """This paces the verdicts of rooms that move faster than people do."""
        self.background_pacer = Pacer(load, per_second=10)
        self.analysis_pacer = Pacer(load, per_second=1)
        self._solving: dict[tuple[NodePosition, Urgency], asyncio.Task[StoredSolution]] = {}
        self._last_asked: dict[tuple[NodePosition, Urgency], asyncio.Future[StoredSolution]] = {}
        self._recent = LRUCache[tuple[str, int | None], StoredSolution](KEPT_IN_MEMORY)
        self._unstored: dict[tuple[str, int], StoredSolution] = {}
        self._storing: asyncio.Task[None] | None = None

    def solve(
        self,
        position: NodePosition,
        urgency: Urgency,
        owner: Hashable,
        *,
        nearby: StoredSolution | None = None,
        deep: bool = True,
    ) -> asyncio.Future[StoredSolution]:
        """Those who ask together share the work. Once begun, it goes on if they stop waiting.

        The line of `nearby` is tried first if the position before has none.
        Without `deep` there is only a quick search, whose `unknown` is not kept.
        """
        key = (position, urgency)
        if key not in self._solving:
            work = self._solve(position, urgency, owner, nearby, deep)
            self._solving[key] = asyncio.create_task(work, context=contextvars.Context())
            self._solving[key].add_done_callback(lambda _: self._forget(key))
        answer = self._last_asked[key] = asyncio.shield(self._solving[key])
        return answer

    async def look_up(self, game: str, *nodes: int | None) -> list[StoredSolution | None]:
        """Reads the database only if none of the nodes is in memory, as in a game just opened."""
        if not any((game, node) in self._recent for node in nodes):
            wanted = [node for node in nodes if node is not None]
            for node, solution in (await _lookups.run(stored_solutions, game, wanted)).items():
                self._recent.setdefault((game, node), solution)
        return [self._recent.get((game, node)) for node in nodes]

    async def analyse(self, game: str) -> GameAnalysis:
        # Those that are stored during the read may be missing from it.
        unstored_before = dict(self._unstored)
        analysis = await _analyses.run(analysis_of, game)
        for (its_game, node), found in (unstored_before | self._unstored).items():
            if its_game == game:
                analysis.found[node] = found.verdict
        return analysis

    async def unsolved(self, game: str, *, after: int) -> list[NodePosition]:
        """Lists some of the nodes above `after` that have no stored finding, parents first."""
        return await _analyses.run(unsolved_positions, game, after, STORED_AT_ONCE)

    async def flush(self) -> None:
        """Stores the solutions that are only in memory."""
        while batch := dict(islice(self._unstored.items(), STORED_AT_ONCE)):
            is_stored = False
            with log_failure("Storing verdicts"), suppress(Refusal):
                await _writes.run(store_findings, batch)
                is_stored = True
            for key, solution in batch.items():
                if self._unstored.get(key) is solution:
                    del self._unstored[key]
                if not is_stored:
                    # It is worked out again, and stored then, when it is next wanted.
                    self._recent.pop(key, None)
            if len(batch) < STORED_AT_ONCE:
                break

    async def stop(self) -> None:
        for task in (*self._solving.values(), self._storing):
            if task:
                task.cancel()
        self.pool.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.flush(), 1)

    def _forget(self, key: tuple[NodePosition, Urgency]) -> None:
        task = self._solving.pop(key)
        del self._last_asked[key]
        if not task.cancelled():
            # Marks a refusal as heard, in case nobody was waiting any more.
            task.exception()

    async def _solve(
        self,
        position: NodePosition,
        urgency: Urgency,
        owner: Hashable,
        nearby: StoredSolution | None,
        deep: bool,
    ) -> StoredSolution:
        own, parent = await self.look_up(position.game, position.node, position.parent)
        # An `unknown` gets another quick search once there is a verdict on the position before.
        if own and (own.verdict != "unknown" or not _is_decided(parent)):
            return own
        if parent and parent.verdict == "lost":
            solution = StoredSolution(position.packed_board, "lost")
        else:

            def is_abandoned() -> bool:
                asked = self._last_asked.get((position, Urgency.LIVE))
                return urgency == Urgency.LIVE and (asked is None or asked.cancelled())

            lead = parent if _is_decided(parent) else nearby
            job = SolverJob(
                position.packed_board, urgency, owner, lead, deep and own is None, is_abandoned
            )
            solution = await self.pool.solve(job)
            if not (deep or _is_decided(solution)):
                return solution
        key = (position.game, position.node)
        self._recent[key] = self._unstored[key] = solution
        self._storing = self._storing or spawn(self._keep_storing())
        return solution

    async def _keep_storing(self) -> None:
        try:
            while self._unstored:
                await asyncio.sleep(STORE_EVERY_SECONDS)
                await self.flush()
        finally:
            self._storing = None


def _is_decided(found: StoredSolution | None) -> bool:
    return found is not None and found.verdict != "unknown"
