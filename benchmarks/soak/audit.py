"""Compares what the clients were told with the events in the database."""

from collections import Counter

import psycopg

from benchmarks.soak.clients import Host, Watcher
from games.rules.registry import unpack_board

LOST = "Acknowledged moves lost"
DOUBLED = "Moves doubled"
WRONG_BOARD = "Watchers who ended on a wrong board"

_EVENTS = """
    SELECT event.seq, event.packed_board FROM games_event event
    JOIN games_game game ON game.id = event.game_id JOIN games_room room ON room.id = game.room_id
    WHERE room.code = %s ORDER BY event.seq
"""


def audit(database_url: str, rooms: dict[Host, list[Watcher]]) -> Counter[str]:
    found = Counter({LOST: 0, DOUBLED: 0, WRONG_BOARD: 0})
    with psycopg.connect(database_url) as database:
        for host, watchers in rooms.items():
            events = database.execute(_EVENTS, [host.code]).fetchall()
            stored = set(events)
            scripted = [(seq, host.script.packed_board(seq)) for seq in range(1, host.sent + 1)]
            found[LOST] += sum(event not in stored for event in scripted[: host.acknowledged])
            # Each command accounts for one event, so any other event is one made twice.
            found[DOUBLED] += len(events) - len(stored.intersection(scripted))
            last_seq, last_board = events[-1]
            right = last_seq, unpack_board(last_board).to_data()
            found[WRONG_BOARD] += sum((each.seq, each.board) != right for each in watchers)
    return found
