"""The crowd of each public room, for the home page."""

import time

from games.realtime.cluster.messages import Headcount, report_expiry


class Headcounts:
    """Keeps the latest count of each public room, whichever process its sockets are in."""

    def __init__(self) -> None:
        self._counts: dict[int, tuple[Headcount, float]] = {}

    def add(self, count: Headcount) -> None:
        self._counts[count.room_id] = (count, report_expiry())

    def expire(self) -> None:
        now = time.monotonic()
        self._counts = {room: entry for room, entry in self._counts.items() if entry[1] > now}

    def by_room(self) -> dict[int, Headcount]:
        return {room: count for room, (count, _) in self._counts.items()}
