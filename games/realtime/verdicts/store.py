"""The verdict on a node of a game: looked up, or else worked out and stored."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from cachetools import LRUCache

from games.actions.verdicts.storing import store_verdicts
from games.protocol.refusals import Refusal
from games.queries.verdicts.positions import (
    GameVerdicts,
    NodePosition,
    StoredVerdict,
    stored_verdicts,
    verdicts_of,
)
from games.realtime.database import DatabaseExecutor
from games.realtime.tasks import SingleTask, log_failure
from games.realtime.verdicts.judge import Asker, Judge
from games.realtime.verdicts.pacing import Pacer
from games.solver.review import line_to

# A commit is something that a move may have to wait for, so all rooms share a few small ones.
STORE_EVERY_SECONDS = 0.5
STORED_AT_ONCE = 200
# A verdict takes under 1 KB.
KEPT_IN_MEMORY = 10_000

# Each has a thread of its own, so that a hint waits for neither a long game nor the write lock.
_lookups = DatabaseExecutor("verdict lookups", 1)
long_reads = DatabaseExecutor("verdict reads", 1)
writes = DatabaseExecutor("verdict writes", 1)


class VerdictStore:
    """Answers from memory or the database where it can, and stores what the judge adds."""

    def __init__(self, saving_time: Callable[[], float]) -> None:
        self.judge = Judge()
        self.pacer = Pacer(self.judge.has_backlog, saving_time)
        self._recent = LRUCache[tuple[str, int | None], StoredVerdict](KEPT_IN_MEMORY)
        self._unstored: dict[tuple[str, int], StoredVerdict] = {}
        self._storing = SingleTask(self._keep_storing)

    async def solve(
        self,
        position: NodePosition,
        asker: Asker,
        *,
        nearby: StoredVerdict | None = None,
        deep: bool = True,
    ) -> StoredVerdict:
        """The line of `nearby` is tried first if the position before has none.

        Without `deep` there is only a quick search, whose `unknown` is not kept.
        """
        own, parent = await self.look_up(position.game, position.node, position.parent)
        lead = parent if parent and parent.is_decided else None
        # An `unknown` gets another quick search once there is a verdict on the position before.
        if own and (own.is_decided or lead is None):
            return own
        if lead and lead.verdict == "lost":
            return self._keep(position, StoredVerdict(position.packed_board, "lost"))
        deep = deep and own is None
        found = await self.judge.solve(position.packed_board, asker, lead=lead or nearby, deep=deep)
        return self._keep(position, found) if deep or found.is_decided else own or found

    async def choices(
        self, position: NodePosition, asker: Asker, *, deep: bool = True
    ) -> StoredVerdict:
        """Gives the verdict with its choices. Without `deep`, it keeps them only if all decided."""
        [found] = await self.look_up(position.game, position.node)
        found = found or await self.solve(position, asker)
        if not found.packed_choices:
            found = await self.judge.choices(found, asker, deep=deep)
            if not deep and found.choices.unknown:
                return found
        return self._keep(position, found)

    async def last_winnable(
        self, position: NodePosition, asker: Asker
    ) -> tuple[NodePosition | None, list[NodePosition]]:
        """Finds the last winnable position on the way to one that is not, and those after it.

        It bisects, since once a line is lost it stays lost.
        """
        [parent] = await self.look_up(position.game, position.parent)
        if parent and parent.verdict == "winnable" and position.parent is not None:
            return NodePosition(position.game, position.parent, None, parent.packed_board), [
                position
            ]
        game = await self.read_game(position.game)
        verdicts = game.verdicts()
        line = line_to(game.parents, position.node) if game.positions else []
        won = [at for at, node in enumerate(line) if verdicts.get(node) == "winnable"]
        good, bad = max(won, default=-1), len(line) - 1
        while bad - good > 1:
            middle = (good + bad) // 2
            verdict = verdicts.get(line[middle])
            verdict = verdict or (await self.solve(game.positions[line[middle]], asker)).verdict
            good, bad = (middle, bad) if verdict == "winnable" else (good, middle)
        after = [game.positions[node] for node in line[good + 1 :]]
        return game.positions[line[good]] if good >= 0 else None, after

    async def look_up(self, game: str, *nodes: int | None) -> list[StoredVerdict | None]:
        """Reads the database only if none of the nodes is in memory, as in a game just opened."""
        if not any((game, node) in self._recent for node in nodes):
            wanted = [node for node in nodes if node is not None]
            for node, found in (await _lookups.run(stored_verdicts, game, wanted)).items():
                self._recent.setdefault((game, node), found)
        return [self._recent.get((game, node)) for node in nodes]

    async def read_game(self, game: str) -> GameVerdicts:
        # Those that are stored during the read may be missing from it.
        unstored_before = dict(self._unstored)
        read = await long_reads.run(verdicts_of, game)
        for (its_game, node), found in (unstored_before | self._unstored).items():
            if its_game == game:
                read.found[node] = found.verdict
        return read

    async def flush(self) -> None:
        """Stores the verdicts that are only in memory."""
        while batch := dict(islice(self._unstored.items(), STORED_AT_ONCE)):
            is_stored = False
            with log_failure("Storing verdicts"), suppress(Refusal):
                await writes.run(store_verdicts, batch)
                is_stored = True
            for key, found in batch.items():
                if self._unstored.get(key) is found:
                    del self._unstored[key]
                if not is_stored:
                    # It is worked out again, and stored then, when it is next wanted.
                    self._recent.pop(key, None)
            if len(batch) < STORED_AT_ONCE:
                break

    async def stop(self) -> None:
        self._storing.cancel()
        self.judge.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.flush(), 1)

    def _keep(self, position: NodePosition, found: StoredVerdict) -> StoredVerdict:
        """Returns the one that says most, since another asker may have been quicker."""
        key = (position.game, position.node)
        known = self._recent.get(key)
        if known and _worth(known) >= _worth(found):
            return known
        self._recent[key] = self._unstored[key] = found
        self._storing.start()
        return found

    async def _keep_storing(self) -> None:
        while self._unstored:
            await asyncio.sleep(STORE_EVERY_SECONDS)
            await self.flush()


def _worth(found: StoredVerdict) -> tuple[bool, bool]:
    return found.is_decided, bool(found.packed_choices)
