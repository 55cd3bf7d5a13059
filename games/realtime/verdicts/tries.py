"""Verdicts on the moves that people try in place of a losing one."""

import asyncio
from collections.abc import Hashable

from cachetools import LRUCache

from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.realtime.verdicts.pool import SolverJob, SolverPool
from games.realtime.verdicts.queue import Urgency
from games.wording import _

# Each waiting request keeps one of the process's hundred request threads.
MAX_WAITING = 40
KEPT_IN_MEMORY = 1000


class Tries:
    """Solves each board once, since a class tries the same few moves at the same time."""

    def __init__(self, pool: SolverPool) -> None:
        self._pool = pool
        self._searches = LRUCache[str, asyncio.Future[Verdict]](KEPT_IN_MEMORY)
        self._waiting = 0

    async def judge(self, packed_board: str, asker: Hashable) -> Verdict:
        if self._waiting >= MAX_WAITING:
            raise Refusal("unavailable", _("The solver is busy. Try again."))
        search = self._searches.get(packed_board)
        if search is None or (search.done() and search.exception()):
            search = asyncio.ensure_future(self._solve(packed_board, asker))
            self._searches[packed_board] = search
        self._waiting += 1
        try:
            return await asyncio.shield(search)
        finally:
            self._waiting -= 1

    async def _solve(self, packed_board: str, asker: Hashable) -> Verdict:
        job = SolverJob(packed_board, Urgency.PRIVATE_COPY, asker)
        return (await self._pool.solve(job)).verdict
