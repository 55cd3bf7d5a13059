"""Noting in the database which hosts are connected, so that every process knows who has gone.

The crowd is counted over the channel layer, and a lost message must not cost a host their room.
"""

from contextlib import suppress

from django.utils import timezone

from games.actions.rooms.hand_over import note_hosts_present
from games.protocol.refusals import Refusal
from games.realtime import database
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.rooms.registry import RoomRegistry

# How many times a connected host is noted within `host_gone_seconds`.
NOTES_PER_TIMEOUT = 12


async def note_hosts(rooms: RoomRegistry) -> None:
    present = [
        room.id
        for room in rooms.all()
        if _waits_for_its_host(room) and room.audience.connections.any_at("host")
    ]
    if present:
        with suppress(Refusal):
            await database.writes.run(note_hosts_present, present)


def _waits_for_its_host(room: LiveRoom) -> bool:
    """Only these rooms can be taken back or have a race called off, so no other costs a write."""
    race = room.race.current
    is_handed_over = room.info.founder not in (None, room.info.host.person)
    return is_handed_over or bool(race and race.status(timezone.now()) == "open")
