"""Calling into `realtime` from views and the admin, which run in threads beside the event loop."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import Context
from typing import TypeVar

from asgiref.sync import async_to_sync

from games.actions.announcements import Announcement, listening
from games.identity.people import Person
from games.limits.buckets import watcher_rate
from games.queries.verdicts.positions import StoredVerdict
from games.realtime.cluster import messages
from games.realtime.services import Services, get_services
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency
from games.wording import _

T = TypeVar("T")


def announcing_requests() -> AbstractContextManager[None]:
    """Passes on what the actions of an HTTP request announce, before its answer is sent.

    Unlike the rest of this module it is called on the loop, around the request.
    """
    loop = asyncio.get_running_loop()

    def pass_on(announcement: Announcement) -> None:
        loop.call_soon_threadsafe(lambda: get_services().announce(announcement), context=Context())

    return listening(pass_on)


def present_in(room_id: int) -> set[str]:
    """The people whom this process knows to be in a room."""
    return _on_the_loop(lambda services: services.rooms.present_in(room_id))


def spend_rename(person: Person) -> None:
    """A rename reaches sockets, so over HTTP too it has the rate limit of a watcher."""
    _on_the_loop(lambda services: services.buckets.spend(person.id, watcher_rate("renames")))


def spend_race_entry(person: Person, race: str) -> None:
    """Joining and leaving reach sockets too."""
    rate = watcher_rate(_("entries to a race"))
    _on_the_loop(lambda services: services.buckets.spend((person.id, race), rate))


def spend_deal(person: Person) -> None:
    _on_the_loop(lambda services: services.buckets.spend(person.id, watcher_rate("deals")))


def carry_on_review(game: str) -> None:
    _on_the_loop(lambda services: services.reviews.carry_on(game))


def judge(packed_board: str, person: str, *, with_choices: bool = False) -> StoredVerdict:
    """Waits for the solver."""

    async def ask() -> StoredVerdict:
        solver, asker = get_services().verdicts.judge, Asker(Urgency.PRIVATE_COPY, person)
        found = await solver.solve(packed_board, asker)
        return await solver.choices(found, asker) if with_choices else found

    return async_to_sync(ask)()


def headcounts() -> dict[int, messages.Headcount]:
    """Returns the crowd of each public room that anyone is in, by room id."""
    return _on_the_loop(lambda services: services.headcounts.by_room())


def _on_the_loop(work: Callable[[Services], T]) -> T:
    async def run() -> T:
        return work(get_services())

    return async_to_sync(run)()
