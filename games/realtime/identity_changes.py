"""Finding in the database whose identity has changed, since the message may be lost."""

from collections.abc import Callable
from contextlib import suppress

from django.utils import timezone

from games.models import Player
from games.protocol.refusals import Refusal
from games.protocol.values import Someone
from games.queries.access import SIGN_OUT_MARGIN
from games.queries.identity.devices import revoked_since
from games.queries.identity.players import changed_since
from games.realtime import database
from games.realtime.cluster.messages import Message, Reconnect, Renamed, SignedOut
from games.realtime.rooms.registry import RoomRegistry


class IdentityChanges:
    """Tells this process's rooms of recent sign-outs, suspensions, merges and new names."""

    def __init__(self, rooms: RoomRegistry, deliver: Callable[[Message], None]) -> None:
        self._rooms = rooms
        self._deliver = deliver
        self._checked_at = timezone.now()
        self._renamed_during_read: set[str] = set()

    def note(self, renamed: Renamed) -> None:
        """A name that arrives during a read may be newer than the one that is read."""
        self._renamed_during_read.add(renamed.someone.person)

    async def check(self) -> None:
        now = timezone.now()
        self._renamed_during_read.clear()
        with suppress(Refusal):
            if self._rooms.all():
                since = self._checked_at - SIGN_OUT_MARGIN
                credentials, players = await database.reads.run(
                    lambda: (revoked_since(since), changed_since(since))
                )
                if credentials:
                    self._deliver(SignedOut(credentials=credentials))
                for message in self._missed(players) if players else ():
                    self._deliver(message)
            self._checked_at = now

    def _missed(self, players: dict[str, Player]) -> set[Message]:
        """The messages that some open socket has not had."""
        missed: set[Message] = set()
        for room in self._rooms.all():
            connections = room.audience.connections
            for person in connections.people & players.keys():
                player = players[person]
                names = {each.person.name for each in connections.of(person) if each.person}
                if player.suspended_at or player.merged_into_id:
                    missed.add(Reconnect(person=person, credential=None))
                elif names != {player.name} and person not in self._renamed_during_read:
                    missed.add(Renamed(someone=Someone(person=person, name=player.name)))
        return missed
