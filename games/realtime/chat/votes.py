"""Saving a crowd's offers, closing its votes, and telling a room who guesses best."""

import asyncio
from contextlib import suppress
from typing import TypeAlias

from django.utils import timezone

from games.actions.chat.offers import OfferRequest, suggest
from games.actions.chat.votes import close_vote
from games.protocol.frames import Guessers
from games.protocol.refusals import Refusal
from games.queries.chat import open_votes
from games.realtime import database
from games.realtime.audience import Audience
from games.realtime.tasks import log_failure, spawn
from games.realtime.transport.connections import Connection, Group
from games.realtime.transport.encoding import EncodedFrames

# This bounds how long one transaction keeps other rooms' moves waiting.
MAX_BATCH = 25
# The shortest vote is longer than this, so each is known of before it closes.
CHECK_SECONDS = 2.0

_Waiting: TypeAlias = tuple[OfferRequest, asyncio.Future[int]]


class OfferWriter:
    """Gathers the offers that reach a room during one commit into the next."""

    def __init__(self) -> None:
        self._waiting: dict[int, list[_Waiting]] = {}

    async def save(self, room_id: int, request: OfferRequest) -> int:
        """Returns the room's `seq` once the offer is on disk, or raises `Refusal`."""
        if room_id not in self._waiting:
            self._waiting[room_id] = []
            spawn(self._run(room_id))
        future: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._waiting[room_id].append((request, future))
        return await future

    async def _run(self, room_id: int) -> None:
        waiting = self._waiting[room_id]
        while batch := waiting[:MAX_BATCH]:
            del waiting[:MAX_BATCH]
            outcomes: list[int | Exception]
            try:
                requests = [request for request, _ in batch]
                outcomes = [*await database.writes.run(suggest, room_id, requests)]
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
        del self._waiting[room_id]


async def close_votes() -> None:
    """Closes the votes that are due, and then waits until the next one is.

    It asks the database, so it needs no socket in the room and no timer that outlasts a restart.
    """
    wait = CHECK_SECONDS
    with log_failure("Finding votes"), suppress(Refusal):
        for room_id, closes_at in (await database.reads.run(open_votes)).items():
            if (left := (closes_at - timezone.now()).total_seconds()) > 0:
                wait = min(wait, left)
                continue
            with log_failure("Closing a vote"), suppress(Refusal):
                await database.moves.run(close_vote, room_id)
    await asyncio.sleep(wait)


class GuesserFeed:
    """Sends the best guessers. A host and their overlay see the names that the host may know."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._sent: dict[Group, tuple[Guessers, EncodedFrames]] = {}
        self.update()

    def greet(self, connection: Connection) -> None:
        for group in self._sent.keys() & connection.groups:
            connection.send_buffer.send(self._sent[group][1])

    def update(self) -> None:
        scores, names = self._audience.snapshot.guessers, self._audience.held_names
        names.note((each.person, each.name) for each in scores)
        as_held = [each.model_copy(update={"name": names.name_of(each)}) for each in scores]
        self._send("watcher", Guessers(scores=scores))
        self._send("host", Guessers(scores=as_held))
        self._send("overlay_guessers", Guessers(scores=as_held))

    def _send(self, group: Group, frame: Guessers) -> None:
        before = self._sent.get(group)
        if before and before[0] == frame:
            return
        self._sent[group] = frame, EncodedFrames.of(frame, "guessers")
        if before:
            self._audience.broadcast.post(self._sent[group][1], group)
