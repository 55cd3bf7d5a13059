"""Two solver processes: one takes a glance at every position, the other ponders the hard ones.

Nearly every position is decided at a glance, so no room waits behind another's long search.
"""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass

from games import metrics
from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.realtime.tasks import spawn
from games.realtime.verdicts.queue import FairQueue, Urgency
from games.realtime.verdicts.worker import Worker
from games.rules import Board
from games.solver import Budget, Lead, Solution

GLANCE_SECONDS = 0.1
IDLE_SECONDS = 60.0
MOST_WAITING_EACH = 8
MOST_WAITING = 1000


@dataclass(frozen=True, slots=True)
class Question:
    board: Board
    urgency: Urgency
    owner: Hashable
    """The room or the review whose turn this takes."""
    lead: Lead | None = None


class Pool:
    def __init__(self) -> None:
        seconds, megabytes = limits().solver_milliseconds / 1000, limits().solver_megabytes
        self._glancing = _SolverQueue(Budget(min(seconds, GLANCE_SECONDS), megabytes))
        self._pondering = _SolverQueue(Budget(seconds, megabytes))

    async def solve(self, question: Question, *, ponder: bool = True) -> Solution:
        """Raises `Refusal` when the queue is full or the solver keeps failing."""
        solution = await self._glancing.ask(question)
        if ponder and solution.verdict == "unknown":
            solution = await self._pondering.ask(question)
        metrics.SOLVED.labels(solution.verdict).inc()
        return solution

    def stop(self) -> None:
        self._glancing.stop()
        self._pondering.stop()


class _SolverQueue:
    """A worker and the queue in front of it."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._worker = Worker()
        self._queue = FairQueue[tuple[Question, asyncio.Future[Solution]]](
            MOST_WAITING_EACH, MOST_WAITING
        )
        self._serving: asyncio.Task[None] | None = None
        self._dismissal: asyncio.TimerHandle | None = None

    async def ask(self, question: Question) -> Solution:
        answer: asyncio.Future[Solution] = asyncio.get_running_loop().create_future()
        evicted = self._queue.put((question, answer), question.urgency, question.owner)
        if evicted and not evicted[1].done():
            evicted[1].set_exception(Refusal("unavailable", "The solver is busy. Try again."))
        self._serving = self._serving or spawn(self._serve())
        return await answer

    def stop(self) -> None:
        for pending in (self._serving, self._dismissal):
            if pending:
                pending.cancel()
        self._worker.stop()

    async def _serve(self) -> None:
        if self._dismissal:
            self._dismissal.cancel()
        try:
            while job := self._queue.take():
                await self._answer(*job)
        finally:
            self._serving = None
        self._dismissal = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._worker.stop)

    async def _answer(self, question: Question, answer: asyncio.Future[Solution]) -> None:
        if answer.done():
            return
        try:
            solution = await self._worker.solve(question.board, self._budget, question.lead)
        except Exception as error:
            # The asker hears of any failure, and the questions behind this one are still served.
            if not answer.done():
                answer.set_exception(error)
        else:
            if not answer.done():
                answer.set_result(solution)
