"""Finding in the database whose identity has changed, and finishing erasures."""

from collections.abc import Callable
from contextlib import suppress

from django.utils import timezone

from games.actions.players.erasure import continue_erasure, unfinished_erasures
from games.models import Player
from games.protocol.players import Reconnect, Renamed
from games.protocol.refusals import Refusal
from games.protocol.values import Someone
from games.queries.access import SIGN_OUT_MARGIN
from games.queries.players.credentials import changed_since, revoked_since
from games.realtime import database
from games.realtime.cluster.messages import Message
from games.realtime.rooms.registry import RoomRegistry
from games.realtime.tasks import log_failure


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
                    self._deliver(Reconnect(credentials=credentials))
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
                    missed.add(Reconnect(people=frozenset([person])))
                elif names != {player.name} and person not in self._renamed_during_read:
                    missed.add(Renamed(someone=Someone(person=person, name=player.name)))
        return missed


async def finish_erasures() -> None:
    """Erasures take turns, so that a big one holds up no other. One that fails waits a beat."""
    failed: set[str] = set()
    with suppress(Refusal):
        while due := set(await database.deletions.run(unfinished_erasures)) - failed:
            for person in due:
                failed.add(person)
                with log_failure("An erasure"), suppress(Refusal):
                    await database.deletions.run(continue_erasure, person)
                    failed.remove(person)
