"""The crowds of public rooms, whichever processes they sit in, for the home page."""

import time

from games.realtime.cluster.messages import Headcount
from games.realtime.rooms.crowd import SHARE_LIFE_SECONDS


class Headcounts:
    def __init__(self) -> None:
        self._counts: dict[int, tuple[Headcount, float]] = {}

    def hear(self, count: Headcount) -> None:
        self._counts[count.room_id] = (count, time.monotonic() + SHARE_LIFE_SECONDS)

    def expire(self) -> None:
        now = time.monotonic()
        self._counts = {room: entry for room, entry in self._counts.items() if entry[1] > now}

    def counts(self) -> dict[int, Headcount]:
        return {room: count for room, (count, _) in self._counts.items()}
