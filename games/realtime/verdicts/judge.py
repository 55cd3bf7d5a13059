"""The one way to the solver: it judges any board, whether or not a game has been there."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from games import metrics
from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.queries.verdicts.positions import StoredVerdict
from games.realtime.tasks import SingleTask
from games.realtime.verdicts.queue import FairQueue, Urgency
from games.solver import Budget
from games.wording import _
from games.workers import solving
from games.workers.worker import Worker, WorkerFailed

T = TypeVar("T")

QUICK_SECONDS = 0.1
# A job may take this much longer than its search, for starting the child and checking the line.
GRACE_SECONDS = 3.0
MAX_WAITING_EACH = 8
MAX_WAITING = 1000
KEPT_IN_MEMORY = 1000


class Asker(NamedTuple):
    urgency: Urgency
    owner: Hashable
    """The room, the review or the person who asks. Owners are served in rotation."""

    @property
    def is_background(self) -> bool:
        return self.urgency >= Urgency.HISTORY


class Judge:
    """Gives every board a quick search, and those still undecided a deep one.

    Quick searches, deep ones and choices each have a process, so no room waits behind another's
    long search, and no verdict behind choices. Those who ask the same share one search.
    """

    def __init__(self) -> None:
        seconds, megabytes = limits().solver_milliseconds / 1000, limits().solver_megabytes
        self._quick_budget = Budget(min(seconds, QUICK_SECONDS), megabytes)
        self._budget = Budget(seconds, megabytes)
        self._quick, self._deep = _SolverQueue("solving"), _SolverQueue("solving")
        self._choices = _SolverQueue("judging choices")
        self._answers = LRUCache[Hashable, StoredVerdict](KEPT_IN_MEMORY)
        self._searches: dict[Hashable, asyncio.Future[StoredVerdict]] = {}

    async def solve(
        self, board: str, asker: Asker, *, lead: StoredVerdict | None = None, deep: bool = True
    ) -> StoredVerdict:
        """Tries the line of `lead` first. Raises `Refusal` when the solver is full or failing."""
        line = (lead.packed_board, lead.packed_line) if lead and lead.packed_line else None

        async def search(queue: _SolverQueue, budget: Budget) -> StoredVerdict:
            job = partial(solving.solve_packed, board, budget, line)
            found = StoredVerdict(board, *await queue.submit(job, budget.seconds, asker))
            if found.is_decided or queue is self._deep:
                metrics.SOLVED.labels(found.verdict).inc()
            return found

        # Background work leaves the quick process free for those who are waiting.
        if not (deep and asker.is_background):
            quick = partial(search, self._quick, self._quick_budget)
            found = await self._once(("quick", board, line), asker, quick)
            if found.is_decided or not deep:
                return found
        deeply = partial(search, self._deep, self._budget)
        return await self._once(("deep", board, line), asker, deeply)

    async def choices(
        self, found: StoredVerdict, asker: Asker, *, deep: bool = True
    ) -> StoredVerdict:
        """Adds the choices to a board's verdict, which they may decide if it was `unknown`."""

        async def search(known: StoredVerdict, budget: Budget, asker: Asker) -> StoredVerdict:
            job = partial(solving.choices_packed, *known, budget)
            return StoredVerdict(
                known.packed_board, *await self._choices.submit(job, budget.seconds, asker)
            )

        key = (found.packed_board, found.verdict, found.packed_line)
        quick, deeper = solving.choice_budgets(self._budget)
        found = await self._once(
            ("quick choices", key), asker, partial(search, found, quick, asker)
        )
        if deep and solving.deserves_deep_search(
            found.verdict, found.choices, is_background=asker.is_background
        ):
            # Every room's first search goes before any second one.
            patient = asker._replace(urgency=max(asker.urgency, Urgency.PRIVATE_COPY))
            deeply = partial(search, found, deeper, patient)
            return await self._once(("deep choices", key), asker, deeply)
        return found

    async def shorten(self, line: solving.PackedLine, asker: Asker) -> str:
        """Gives a line's detours and the best win, as JSON."""
        seconds = self._budget.seconds
        job = partial(solving.shorten_packed, line, seconds)
        return await self._deep.submit(job, solving.most_seconds(line, seconds), asker)

    def has_backlog(self) -> bool:
        return len(self._quick.waiting) > 1

    def stop(self) -> None:
        for search in self._searches.values():
            search.cancel()
        for queue in (self._quick, self._deep, self._choices):
            queue.stop()

    async def _once(
        self, question: Hashable, asker: Asker, search: Callable[[], Awaitable[StoredVerdict]]
    ) -> StoredVerdict:
        """A search goes on if its askers stop waiting. Nobody joins a less urgent one."""
        if answer := self._answers.get(question):
            return answer
        key = (question, asker.urgency)

        def ended(task: asyncio.Future[StoredVerdict]) -> None:
            del self._searches[key]
            if not task.cancelled() and not task.exception():
                self._answers[question] = task.result()

        if key not in self._searches:
            self._searches[key] = asyncio.ensure_future(search())
            self._searches[key].add_done_callback(ended)
        return await asyncio.shield(self._searches[key])


class _SolverQueue:
    """Passes jobs to one worker, the most urgent first."""

    def __init__(self, work: str) -> None:
        self._worker = Worker(work)
        # Pipes on a thread work under every event loop, and starting a process stalls nothing.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="solver")
        self.waiting = FairQueue[tuple[Callable[[], Any], asyncio.Future[Any]]](
            MAX_WAITING_EACH, MAX_WAITING
        )
        self._serving = SingleTask(self._serve)

    def submit(self, job: Callable[[], T], seconds: float, asker: Asker) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        call = partial(self._worker.call, job, seconds + GRACE_SECONDS)
        evicted = self.waiting.put((call, answer), *asker)
        if evicted and not evicted[1].done():
            evicted[1].set_exception(Refusal("unavailable", _("The solver is busy. Try again.")))
        self._serving.start()
        return answer

    def stop(self) -> None:
        self._serving.cancel()
        self._worker.stop()

    async def _serve(self) -> None:
        while taken := self.waiting.take():
            call, answer = taken
            if answer.done():
                continue
            # The answer may be cancelled meanwhile. A failure is the asker's alone.
            with suppress(asyncio.InvalidStateError):
                try:
                    result = await self._run(call)
                except Exception as error:
                    answer.set_exception(error)
                else:
                    answer.set_result(result)

    async def _run(self, call: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._thread, call)
        except WorkerFailed:
            return await loop.run_in_executor(self._thread, call)
