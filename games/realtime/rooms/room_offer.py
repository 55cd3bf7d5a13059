"""Withdrawing the offer of a room when the watcher to whom it was made has gone."""

from collections.abc import Callable
from contextlib import suppress

from games.actions.rooms.hand_over import withdraw_room_offer
from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.realtime import database
from games.realtime.audience import Audience
from games.realtime.moderation import RELOAD_SECONDS
from games.realtime.tasks import Alarm, spawn


class RoomOffer:
    """Gives that watcher time to reload, or, if they have not been seen here, time to come."""

    def __init__(self, audience: Audience, is_here: Callable[[str], bool]) -> None:
        self._audience = audience
        self._is_here = is_here
        self._seen: str | None = None
        self._awaited: str | None = None
        self._alarm = Alarm(self._lapse)

    def check(self) -> None:
        heir = self._audience.snapshot.info.heir
        if heir is None or self._is_here(heir):
            self._seen, self._awaited = heir, None
            self._alarm.cancel()
        elif heir != self._awaited:
            self._awaited = heir
            self._alarm.set(RELOAD_SECONDS if heir == self._seen else limits().host_gone_seconds)

    def stop(self) -> None:
        self._alarm.cancel()

    def _lapse(self) -> None:
        spawn(self._withdraw())

    async def _withdraw(self) -> None:
        """If the database is away, the next check starts the wait again."""
        heir, self._awaited = self._awaited, None
        if heir:
            with suppress(Refusal):
                room_id = self._audience.snapshot.room_id
                await database.writes.run(withdraw_room_offer, room_id, heir)
