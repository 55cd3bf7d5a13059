"""The verdict on a node of a game: looked up, or else worked out once and stored."""

import asyncio
import contextvars
from collections.abc import Hashable
from contextlib import suppress

from games.actions.findings import store_findings
from games.protocol.refusals import Refusal
from games.queries.findings import GameAnalysis, NodePosition, StoredSolution, findings, survey
from games.realtime.database import DatabaseExecutor
from games.realtime.tasks import log_failure, spawn
from games.realtime.verdicts.pool import Pool, Question
from games.realtime.verdicts.queue import Urgency
from games.rules import Board
from games.solver import Lead, Solution

# A commit is something that a move may have to wait for, so all rooms share a few a second.
STORE_EVERY_SECONDS = 0.25

# One thread, so that a finding is never missed between leaving `_unstored` and being read.
_lane = DatabaseExecutor("findings", 1)


class Judge:
    def __init__(self) -> None:
        self.pool = Pool()
        self._judging: dict[tuple[NodePosition, Urgency], asyncio.Task[Solution]] = {}
        self._unstored: dict[tuple[str, int], StoredSolution] = {}
        self._storing: asyncio.Task[None] | None = None

    def judge(
        self, spot: NodePosition, urgency: Urgency, owner: Hashable
    ) -> asyncio.Future[Solution]:
        """Those who ask together share the work, which goes on if they stop waiting."""
        key = (spot, urgency)
        if key not in self._judging:
            work = self._judge(spot, urgency, owner)
            self._judging[key] = asyncio.create_task(work, context=contextvars.Context())
            self._judging[key].add_done_callback(lambda _: self._forget(key))
        return asyncio.shield(self._judging[key])

    async def look_up(self, game: str, *nodes: int | None) -> dict[int | None, StoredSolution]:
        wanted = [node for node in nodes if node is not None]
        stored = await _lane.run(findings, game, wanted)
        known = ((node, self._unstored.get((game, node)) or stored.get(node)) for node in wanted)
        return {node: found for node, found in known if found}

    async def survey(self, game: str) -> GameAnalysis:
        surveyed = await _lane.run(survey, game)
        for (its_game, node), found in self._unstored.items():
            if its_game == game:
                surveyed.found[node] = found.solution.verdict
        return surveyed

    async def stop(self) -> None:
        for task in (*self._judging.values(), self._storing):
            if task:
                task.cancel()
        self.pool.stop()
        if self._unstored:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._store(), 1)

    def _forget(self, key: tuple[NodePosition, Urgency]) -> None:
        task = self._judging.pop(key)
        if not task.cancelled():
            # Marks a refusal as heard, in case nobody was waiting any more.
            task.exception()

    async def _judge(self, spot: NodePosition, urgency: Urgency, owner: Hashable) -> Solution:
        known = await self.look_up(spot.game, spot.node, spot.parent)
        own, before = known.get(spot.node), known.get(spot.parent)
        # An `unknown` gets another glance once there is a verdict on the position before.
        if own and (own.solution.verdict != "unknown" or not _is_decided(before)):
            return own.solution
        if before and before.solution.verdict == "lost":
            solution = Solution("lost")
        else:
            question = Question(spot.board, urgency, owner, _lead(before))
            solution = await self.pool.solve(question, ponder=own is None)
        self._unstored[spot.game, spot.node] = StoredSolution(spot.packed_board, solution)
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
            await _lane.run(store_findings, batch)
        self._unstored = {
            key: found for key, found in self._unstored.items() if batch.get(key) is not found
        }


def _is_decided(found: StoredSolution | None) -> bool:
    return found is not None and found.solution.verdict != "unknown"


def _lead(found: StoredSolution | None) -> Lead | None:
    if found is None or not found.solution.moves:
        return None
    return Lead(Board.unpack(found.packed_board), found.solution.moves)
