"""Finding in the database the devices that were signed out, since the message may be lost."""

from collections.abc import Callable
from contextlib import suppress

from django.utils import timezone

from games.actions.transactions import SIGN_OUT_MARGIN
from games.protocol.refusals import Refusal
from games.queries.identity.devices import revoked_since
from games.realtime import database
from games.realtime.cluster.messages import SignedOut
from games.realtime.rooms.registry import RoomRegistry


class SignOuts:
    """Has this process's rooms close the sockets of credentials that were lately revoked."""

    def __init__(self, rooms: RoomRegistry, deliver: Callable[[SignedOut], None]) -> None:
        self._rooms = rooms
        self._deliver = deliver
        self._checked_at = timezone.now()

    async def check(self) -> None:
        now = timezone.now()
        with suppress(Refusal):
            if self._rooms.all():
                since = self._checked_at - SIGN_OUT_MARGIN
                if credentials := await database.reads.run(revoked_since, since):
                    self._deliver(SignedOut(credentials=credentials))
            self._checked_at = now
