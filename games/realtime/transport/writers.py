"""The connection under a socket: our Daphne's own, or ASGI's `send` on any other server."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeAlias

from games.protocol.refusals import Close
from games.realtime.tasks import spawn
from games.realtime.transport.encoding import texts_in

AsgiSend: TypeAlias = Callable[[Mapping[str, object]], Awaitable[None]]

EXTENSION = "freecell.wire"


class Wire(Protocol):
    def write(self, data: bytes) -> bool:
        """Takes whole frames, and never raises. False asks for a pause until it has drained."""

    def when_drained(self, callback: Callable[[], None]) -> None: ...

    def abort(self) -> None: ...


def wire_for(scope: Mapping[str, Any], send: AsgiSend) -> Wire:
    if offered := (scope.get("extensions") or {}).get(EXTENSION):
        wire: Wire = offered["wire"]
        return wire
    return AsgiWire(send)


async def close(send: AsgiSend, code: Close) -> None:
    # Each server has an exception of its own for a socket that has closed already.
    with suppress(Exception):
        await send({"type": "websocket.close", "code": int(code)})


class AsgiWire:
    """Several times slower than the direct write, and works everywhere."""

    MOST_WAITING = 64

    def __init__(self, send: AsgiSend) -> None:
        self._send = send
        self._waiting: deque[bytes] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._drained: Callable[[], None] | None = None

    def write(self, data: bytes) -> bool:
        self._waiting.append(data)
        self._writer = self._writer or spawn(self._write_waiting())
        return len(self._waiting) < self.MOST_WAITING

    def when_drained(self, callback: Callable[[], None]) -> None:
        self._drained = callback

    def abort(self) -> None:
        if self._writer:
            self._writer.cancel()
        self._waiting.clear()
        spawn(close(self._send, Close.TOO_SLOW))

    async def _write_waiting(self) -> None:
        # The consumer hears of a closed socket too, and cleans up.
        with suppress(Exception):
            while self._waiting:
                for text in texts_in(self._waiting.popleft()):
                    await self._send({"type": "websocket.send", "text": text})
        self._waiting.clear()
        drained, self._drained, self._writer = self._drained, None, None
        if drained:
            drained()
