"""The solver's two child processes, and the queues in front of them."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from games import metrics
from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.queries.solver.findings import StoredSolution
from games.realtime.tasks import spawn
from games.realtime.verdicts.queue import FairQueue, Urgency
from games.solver import Budget
from games.wording import _
from games.workers.solving import solve_packed
from games.workers.worker import Worker, WorkerFailed

QUICK_SECONDS = 0.1
# A job may take this much longer than its search, for starting the child and checking the line.
GRACE_SECONDS = 3.0
MAX_WAITING_EACH = 8
MAX_WAITING = 1000


@dataclass(frozen=True, slots=True)
class SolverJob:
    packed_board: str
    urgency: Urgency
    owner: Hashable
    """The room or the review that asks. Owners are served in rotation."""
    parent: StoredSolution | None = None
    """The solution of the position before, whose line is tried first."""
    deep: bool = True
    """Whether a deep search follows a quick one that decides nothing."""
    is_abandoned: Callable[[], bool] = bool
    """A job that is abandoned when its quick search is due is refused."""


class SolverPool:
    """Gives every position a quick search, and those still undecided a deep one.

    Each kind has its own process, so no room waits behind another's long search. Background
    work goes straight to the deep one, and leaves the quick one free for those who are waiting.
    """

    def __init__(self) -> None:
        seconds, megabytes = limits().solver_milliseconds / 1000, limits().solver_megabytes
        self._quick = _SolverQueue(
            Budget(min(seconds, QUICK_SECONDS), megabytes), drops_abandoned=True
        )
        self._deep = _SolverQueue(Budget(seconds, megabytes))

    async def solve(self, job: SolverJob) -> StoredSolution:
        """Raises `Refusal` when the queue is full or the solver keeps failing."""
        is_background = job.deep and job.urgency >= Urgency.HISTORY
        solution = None if is_background else await self._quick.submit(job)
        if solution is None or (job.deep and solution.verdict == "unknown"):
            solution = await self._deep.submit(job)
        metrics.SOLVED.labels(solution.verdict).inc()
        return solution

    def has_backlog(self) -> bool:
        return len(self._quick.waiting) > 1

    def stop(self) -> None:
        self._quick.stop()
        self._deep.stop()


class _SolverQueue:
    """Passes jobs to one worker, the most urgent first."""

    def __init__(self, budget: Budget, *, drops_abandoned: bool = False) -> None:
        self._drops_abandoned = drops_abandoned
        self._budget = budget
        self._worker = Worker("solving")
        # Pipes on a thread work under every event loop, and starting a process stalls nothing.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="solver")
        self.waiting = FairQueue[tuple[SolverJob, asyncio.Future[StoredSolution]]](
            MAX_WAITING_EACH, MAX_WAITING
        )
        self._serving: asyncio.Task[None] | None = None

    def submit(self, job: SolverJob) -> asyncio.Future[StoredSolution]:
        answer: asyncio.Future[StoredSolution] = asyncio.get_running_loop().create_future()
        evicted = self.waiting.put((job, answer), job.urgency, job.owner)
        if evicted and not evicted[1].done():
            evicted[1].set_exception(Refusal("unavailable", _("The solver is busy. Try again.")))
        self._serving = self._serving or spawn(self._serve())
        return answer

    def stop(self) -> None:
        if self._serving:
            self._serving.cancel()
        self._worker.stop()

    async def _serve(self) -> None:
        try:
            while taken := self.waiting.take():
                job, answer = taken
                if answer.done():
                    continue
                # The answer may be cancelled meanwhile. A failure is the asker's alone.
                with suppress(asyncio.InvalidStateError):
                    try:
                        solution = await self._solve(job)
                    except Exception as error:
                        answer.set_exception(error)
                    else:
                        answer.set_result(solution)
        finally:
            self._serving = None

    async def _solve(self, job: SolverJob) -> StoredSolution:
        if self._drops_abandoned and job.is_abandoned():
            raise Refusal("unavailable", "Nobody was waiting for that verdict.")
        parent = job.parent
        lead = (parent.packed_board, parent.packed_line) if parent and parent.packed_line else None
        search = partial(solve_packed, job.packed_board, self._budget, lead)
        call = partial(self._worker.call, search, self._budget.seconds + GRACE_SECONDS)
        loop = asyncio.get_running_loop()
        try:
            found = await loop.run_in_executor(self._thread, call)
        except WorkerFailed:
            found = await loop.run_in_executor(self._thread, call)
        return StoredSolution(job.packed_board, *found)
