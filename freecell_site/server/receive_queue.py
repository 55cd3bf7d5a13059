"""What a socket has sent and the application has not yet taken."""

import asyncio
from collections.abc import Mapping
from typing import Protocol

Message = Mapping[str, object]

# At this many, the socket is not read again until the application has caught up.
FULL = 8


class Source(Protocol):
    def pauseProducing(self) -> None: ...
    def resumeProducing(self) -> None: ...


class ReceiveQueue:
    """Stands in for Daphne's `asyncio.Queue`, which has no bound and weighs 3 KB when empty."""

    __slots__ = ("_arrival", "_messages", "_paused", "_source")

    def __init__(self, source: Source) -> None:
        self._source = source
        self._messages: list[Message] = []
        self._arrival: asyncio.Future[None] | None = None
        self._paused = False

    def put_nowait(self, message: Message) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
        if len(self._messages) >= FULL and not self._paused:
            self._paused = True
            self._source.pauseProducing()

    async def get(self) -> Message:
        while not self._messages:
            if self._paused:
                self._paused = False
                self._source.resumeProducing()
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)
