"""Finishing the erasures that were too big for their request, or that a restart cut short."""

from collections.abc import Callable
from contextlib import suppress

from games.actions.identity.erasure import continue_erasure, unfinished_erasures
from games.actions.transactions import Change
from games.protocol.refusals import Refusal
from games.realtime import database
from games.realtime.tasks import log_failure


async def finish_erasures(announce: Callable[[Change], None]) -> None:
    """Erasures take turns, so that a big one holds up no other. One that fails waits a beat."""
    failed: set[str] = set()
    with suppress(Refusal):
        while due := set(await database.deletions.run(unfinished_erasures)) - failed:
            for person in due:
                failed.add(person)
                with log_failure("An erasure"), suppress(Refusal):
                    for change in await database.deletions.run(continue_erasure, person):
                        announce(change)
                    failed.remove(person)
