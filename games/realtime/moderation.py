"""Whom this process lets into a locked room."""

import time
from contextlib import suppress

from games.actions.moderation.locks import admit
from games.identity.people import Person
from games.protocol.refusals import Refusal
from games.queries.access import is_overlay_key
from games.realtime import database
from games.realtime.audience import Audience

# Someone who is reloading at the moment of the lock was there too.
RELOAD_SECONDS = 3


class Admissions:
    """Notes who is here when the room is locked, and saves that for the other processes."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._left_at: dict[str, float] = {}
        self._locked_at = audience.snapshot.locked_at
        self._unsaved: set[str] = set()
        self._saving = False

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved) and not self._saving

    def admits(self, person: Person | None, overlay_key: str) -> bool:
        snapshot = self._audience.snapshot
        if snapshot.locked_at is None or is_overlay_key(overlay_key, snapshot.overlay_key):
            return True
        return person is not None and (person.id in snapshot.admitted or person.id in self._unsaved)

    def present(self) -> set[str]:
        self.expire()
        here = (connection.person for connection in self._audience.connections.all())
        return {*self._left_at, *(person.id for person in here if person)}

    def left(self, person: Person | None) -> None:
        if person:
            self._left_at[person.id] = time.monotonic()

    def expire(self) -> None:
        since = time.monotonic() - RELOAD_SECONDS
        self._left_at = {person: at for person, at in self._left_at.items() if at > since}

    def update(self) -> None:
        snapshot = self._audience.snapshot
        if snapshot.locked_at != self._locked_at:
            self._locked_at = snapshot.locked_at
            self._unsaved = self.present() if snapshot.locked_at else set()
        self._unsaved -= snapshot.admitted

    async def save(self) -> None:
        """If the database is away, the room's next beat tries again."""
        if not (self._locked_at and self.has_unsaved):
            return
        self._saving = True
        try:
            with suppress(Refusal):
                room_id = self._audience.snapshot.room_id
                await database.writes.run(admit, room_id, self._locked_at, {*self._unsaved})
        finally:
            self._saving = False
