"""The relay, for views and the admin, which run in threads beside the event loop."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from asgiref.sync import async_to_sync

from games.actions.writing import Change
from games.protocol.values import Someone
from games.realtime import notes
from games.realtime.relay import Relay, get_relay

T = TypeVar("T")


def announce(*changes: Change | None) -> None:
    """Call it after the action has committed."""
    for change in filter(None, changes):
        _on_the_loop(partial(Relay.announce, change=change))


def announce_name(someone: Someone) -> None:
    _on_the_loop(lambda relay: relay.tell_everyone(notes.Renamed(someone=someone)))


def carry_on_review(game: str) -> None:
    _on_the_loop(lambda relay: relay.reviews.carry_on(game))


def headcounts() -> dict[int, notes.Headcount]:
    """For the public rooms that anyone is in, by room id."""
    return _on_the_loop(lambda relay: relay.lobby.counts())


def _on_the_loop(work: Callable[[Relay], T]) -> T:
    async def run() -> T:
        return work(get_relay())

    return async_to_sync(run)()
