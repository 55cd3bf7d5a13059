"""Those in a room who are told the solver's verdicts, in this process and in the others."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from games.realtime.cluster.messages import ChoicesJudged, Judged
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, Connections, Group
from games.realtime.transport.encoding import EncodedFrames

GROUPS: tuple[Group, ...] = ("watcher", "overlay_verdict")

# About as long as the move took to write, so that it has arrived before the verdict sets out.
PAUSE_SECONDS_PER_SOCKET = 0.000012
TRUST_SECONDS = 3.0


class Watchers:
    """Is the only way by which a verdict, or anything that follows from one, reaches a room.

    Of the processes that have watchers, one does the solving and tells the others. If they hear
    nothing, they look for themselves.
    """

    def __init__(
        self,
        connections: Connections,
        broadcast: Broadcast,
        publish: Callable[[Judged | ChoicesJudged], None],
        are_solved_for_here: Callable[[], bool],
    ) -> None:
        self.on = False
        """The room's setting."""
        self.publish = publish
        self.are_solved_for_here = are_solved_for_here
        self._connections = connections
        self._broadcast = broadcast
        self._news = asyncio.Event()

    def are_listening(self) -> bool:
        return self.on and self._connections.any_at(*GROUPS)

    def include(self, connection: Connection) -> bool:
        return self.on and any(group in GROUPS for group in connection.groups)

    def post(self, frames: EncodedFrames) -> None:
        if self.on:
            self._broadcast.post(frames, *GROUPS)

    async def have_the_move(self) -> None:
        await self._broadcast.drained()
        await asyncio.sleep(len(self._connections) * PAUSE_SECONDS_PER_SOCKET)

    def note_news(self) -> None:
        """Call it after a move, or a message from another process."""
        self._news.set()

    async def hear(self, has_come: Callable[[], bool]) -> bool:
        """Waits for another process, and returns False if what is awaited has not come in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(TRUST_SECONDS):
                while not has_come():
                    self._news.clear()
                    await self._news.wait()
        return has_come()
