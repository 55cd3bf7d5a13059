"""Noting in the database which hosts are connected, so that every process knows who has gone."""

from contextlib import suppress

from games.actions.talk.turns import note_hosts_present
from games.protocol.refusals import Refusal
from games.realtime import database
from games.realtime.rooms.registry import RoomRegistry

NOTES_BEFORE_GONE = 12


async def note_hosts(rooms: RoomRegistry) -> None:
    """Only a room that is not with its founder can be taken back, so no other costs a write."""
    lent = [
        room.id
        for room in rooms.all()
        if room.info.founder not in (None, room.info.host.person)
        and room.audience.connections.any_at("host")
    ]
    if lent:
        with suppress(Refusal):
            await database.writes.run(note_hosts_present, lent)
