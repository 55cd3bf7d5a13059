"""Starting and stopping what all the sockets of a process share."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from django.dispatch import receiver
from django.utils import timezone

from games.actions.announcements import Announcement, Change
from games.actions.challenges.deletion import continue_deletions
from games.actions.races.lifecycle import settle_due_races
from games.limits.buckets import TokenBuckets
from games.limits.connections import ConnectionLimiter
from games.limits.definitions import limits
from games.protocol.players import Renamed
from games.protocol.refusals import Close, Refusal
from games.realtime import database
from games.realtime.chat.votes import OfferWriter, close_votes
from games.realtime.cluster.messages import (
    ALL_PROCESSES,
    Headcount,
    HeadcountRequest,
    Message,
)
from games.realtime.cluster.relay import Relay
from games.realtime.play.move_writer import MoveWriter
from games.realtime.players import IdentityChanges, finish_erasures
from games.realtime.rooms.crowd_feed import Headcounts
from games.realtime.rooms.host_presence import NOTES_PER_TIMEOUT, note_hosts
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.rooms.registry import RoomRegistry
from games.realtime.tasks import log_failure, repeat, spawn
from games.realtime.verdicts.reviews import Reviews
from games.realtime.verdicts.store import VerdictStore

MIN_CHECK_INTERVAL_SECONDS = 0.05


class Services:
    """Owns a process's rooms, relay, move writer, solver and rate limits, and runs their tasks."""

    def __init__(self) -> None:
        self.buckets = TokenBuckets()
        self.connection_limiter = ConnectionLimiter(self.buckets)
        self.headcounts = Headcounts()
        self.move_writer = MoveWriter()
        self.offer_writer = OfferWriter()
        self.verdicts = VerdictStore(self.move_writer.saving_time)
        self.reviews = Reviews(self.verdicts)
        self.started_at = timezone.now()
        self.stopping = False
        self._relay = Relay()
        self._relay.subscribe(ALL_PROCESSES, self)
        make_room = partial(
            LiveRoom,
            relay=self._relay,
            store=self.verdicts,
            report=self.tell_all,
        )
        self.rooms = RoomRegistry(self._relay, make_room, self.move_writer.forget)
        self._identities = IdentityChanges(self.rooms, partial(self.receive, self._relay.process))
        self._tasks = [
            spawn(self._relay.run()),
            spawn(repeat(self.rooms.check, MIN_CHECK_INTERVAL_SECONDS)),
            spawn(repeat(self._identities.check, limits().sync_milliseconds / 4000)),
            # This has its own task, so that a database that hangs does not silence the sockets.
            spawn(repeat(self._beat, limits().beat_milliseconds / 1000)),
            spawn(repeat(self._note_hosts, limits().host_gone_seconds / NOTES_PER_TIMEOUT)),
            spawn(repeat(self._settle_races, limits().beat_milliseconds / 1000)),
            spawn(repeat(close_votes, 0)),
            spawn(repeat(self._delete_challenges, limits().beat_milliseconds / 1000)),
            spawn(repeat(finish_erasures, limits().beat_milliseconds / 1000)),
        ]

    def announce(self, announcement: Announcement) -> None:
        """Passes on what an action has committed, to this process's rooms and to the others'."""
        with log_failure("An announcement"):
            if isinstance(announcement, Change):
                self.rooms.announce(announcement)
            else:
                self.tell_all(announcement)

    def tell_all(self, message: Message) -> None:
        """Delivers a message in every process, this one included."""
        self.receive(self._relay.process, message)
        self._relay.publish(ALL_PROCESSES, message)

    def subscribed(self) -> None:
        self._relay.publish(ALL_PROCESSES, HeadcountRequest())

    def receive(self, sender: str, message: Message) -> None:
        if isinstance(message, Renamed):
            self._identities.note(message)
        if isinstance(message, Headcount):
            self.headcounts.add(message)
        else:
            for room in self.rooms.all():
                room.receive(sender, message)

    async def stop(self) -> None:
        self.stopping = True
        for room in self.rooms.all():
            self.rooms.close(room, Close.RESTARTING)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._relay.flush(), 0.5)
        self.reviews.stop()
        await self.verdicts.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks, timeout=1)

    async def _note_hosts(self) -> None:
        await note_hosts(self.rooms)

    async def _settle_races(self) -> None:
        with suppress(Refusal):
            await database.writes.run(settle_due_races)

    async def _delete_challenges(self) -> None:
        with suppress(Refusal):
            while await database.deletions.run(continue_deletions):
                pass

    async def _beat(self) -> None:
        self.rooms.beat()
        self.buckets.forget_full()
        self.headcounts.expire()


_by_loop: WeakKeyDictionary[asyncio.AbstractEventLoop, Services] = WeakKeyDictionary()


def get_services() -> Services:
    """Starts the running loop's services on first use, because Daphne has no start-up event."""
    loop = asyncio.get_running_loop()
    if loop not in _by_loop:
        _by_loop[loop] = Services()
    return _by_loop[loop]


@receiver(database.committed)
def _pass_on(announcements: Iterable[Announcement], **_signal: object) -> None:
    services = get_services()
    for announcement in announcements:
        services.announce(announcement)


async def shut_down() -> None:
    """Closes this process's sockets with a code that asks them to come back."""
    if services := _by_loop.get(asyncio.get_running_loop()):
        await services.stop()
