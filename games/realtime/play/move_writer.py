"""Saving the game commands of many rooms with one commit."""

import asyncio
import logging
import time
from functools import partial
from typing import TypeAlias

from cachetools import LRUCache

from games.actions.announcements import Announcement
from games.actions.play.commands import LatestPosition, Request, Saved, play, play_batch
from games.protocol.refusals import Refusal, ServerFault
from games.realtime import database
from games.realtime.tasks import SingleTask

logger = logging.getLogger(__name__)

# This bounds how long one transaction keeps other writers waiting.
MAX_BATCH = 64
MAX_POSITIONS = 1024

_Future: TypeAlias = asyncio.Future[Saved | Refusal | None]
_Waiting: TypeAlias = tuple[Request, _Future]

_batches = database.DatabaseExecutor("batches", 1)


class MoveWriter:
    """Gathers the commands that arrive during one commit into the next. It waits for no timer."""

    def __init__(self) -> None:
        self._waiting: list[_Waiting] = []
        self._positions: LRUCache[int, LatestPosition] = LRUCache(MAX_POSITIONS)
        self._unwanted: set[int] = set()
        self._writing = SingleTask(self._run)
        self._seconds_saving = 0.0
        self._batch_began: float | None = None

    def saving_time(self) -> float:
        """Reads a clock, in seconds, that runs only while a batch is being saved."""
        running = 0 if self._batch_began is None else time.monotonic() - self._batch_began
        return self._seconds_saving + running

    async def save(self, request: Request) -> Saved:
        """Returns once the command is on disk, or raises `Refusal`."""
        future: _Future = asyncio.get_running_loop().create_future()
        self._waiting.append((request, future))
        self._writing.start()
        outcome = await future
        if isinstance(outcome, Refusal):
            raise outcome
        # A command that its batch could not take goes alone, where it holds up no other room.
        return outcome or await database.moves.run(
            play, request.room_id, request.host, request.command
        )

    def forget(self, room_id: int) -> None:
        """Frees the position of a room that has closed."""
        self._unwanted.add(room_id)
        # A batch uses the positions on another thread.
        if self._batch_began is None:
            self._drop_unwanted()

    def _drop_unwanted(self) -> None:
        while self._unwanted:
            self._positions.pop(self._unwanted.pop(), None)

    async def _run(self) -> None:
        while batch := self._take_batch():
            # The senders wake first, so each has its `ack` before its State.
            with database.announcing_afterwards() as announcements:
                outcomes = await self._save_batch([each for each, _ in batch], announcements)
                for (_, future), outcome in zip(batch, outcomes, strict=True):
                    if not future.cancelled():
                        future.set_result(outcome)

    def _take_batch(self) -> list[_Waiting]:
        """Takes the oldest command of each room, since a second one depends on the first."""
        batch: dict[int, _Waiting] = {}
        waiting, self._waiting = self._waiting, []
        for each in waiting:
            if len(batch) == MAX_BATCH or batch.setdefault(each[0].room_id, each) is not each:
                self._waiting.append(each)
        return list(batch.values())

    async def _save_batch(
        self, requests: list[Request], announcements: list[Announcement]
    ) -> list[Saved | Refusal | None]:
        self._batch_began = time.monotonic()
        try:
            job = partial(play_batch, requests, self._positions)
            return await _batches.run_into(announcements, job)
        except Exception as error:
            if isinstance(error, Refusal) and not isinstance(error, ServerFault):
                return [Refusal(error.code, error.message) for _ in requests]
            logger.warning("A batch of moves failed with %s.", type(error).__name__)
            return [None] * len(requests)
        finally:
            self._seconds_saving, self._batch_began = self.saving_time(), None
            self._drop_unwanted()
