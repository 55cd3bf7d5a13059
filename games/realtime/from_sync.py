"""The relay, for views and the admin, which run in threads beside the event loop."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from asgiref.sync import async_to_sync

from games.actions.transactions import Change
from games.identity.people import Person
from games.limits.buckets import watcher_rate
from games.protocol.values import Someone
from games.realtime.cluster import messages
from games.realtime.cluster.relay import Relay, get_relay

T = TypeVar("T")


def announce(*changes: Change | None) -> None:
    """Call it after the action has committed."""
    for change in filter(None, changes):
        _on_the_loop(partial(Relay.announce, change=change))


def announce_name(someone: Someone) -> None:
    _on_the_loop(lambda relay: relay.tell_everyone(messages.Renamed(someone=someone)))


def announce_carried(was: Person, *, every_device: bool) -> None:
    note = messages.Carried(person=was.id, credential=None if every_device else was.credential)
    _on_the_loop(lambda relay: relay.tell_everyone(note))


def spend_rename(person: Person) -> None:
    """A rename reaches sockets, so over HTTP too it is held to the pace of a watcher's messages."""
    _on_the_loop(lambda relay: relay.buckets.spend(person.id, watcher_rate("renames")))


def carry_on_review(game: str) -> None:
    _on_the_loop(lambda relay: relay.reviews.carry_on(game))


def headcounts() -> dict[int, messages.Headcount]:
    """For the public rooms that anyone is in, by room id."""
    return _on_the_loop(lambda relay: relay.lobby.counts())


def _on_the_loop(work: Callable[[Relay], T]) -> T:
    async def run() -> T:
        return work(get_relay())

    return async_to_sync(run)()
