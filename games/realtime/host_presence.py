"""Noting in the database which hosts are connected, so that every process knows who has gone.

The crowd is counted over the channel layer, and a lost message must not cost a host their room.
"""

from contextlib import suppress

from games.actions.hand_over.turns import note_hosts_present
from games.protocol.refusals import Refusal
from games.realtime import database
from games.realtime.rooms.registry import RoomRegistry

# How many times a connected host is noted within `host_gone_seconds`.
NOTES_PER_TIMEOUT = 12


async def note_hosts(rooms: RoomRegistry) -> None:
    """Only a room that is not with its founder can be taken back, so no other costs a write."""
    handed_over = [
        room.id
        for room in rooms.all()
        if room.info.founder not in (None, room.info.host.person)
        and room.audience.connections.any_at("host")
    ]
    if handed_over:
        with suppress(Refusal):
            await database.writes.run(note_hosts_present, handed_over)
