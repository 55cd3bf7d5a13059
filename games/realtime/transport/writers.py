"""Writing to a socket: directly under our Daphne, or through ASGI's `send` on any other server."""

from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeAlias

from games.protocol.refusals import Close
from games.realtime.tasks import SingleTask, spawn
from games.realtime.transport.encoding import texts_in

AsgiSend: TypeAlias = Callable[[Mapping[str, object]], Awaitable[None]]
DirectSend: TypeAlias = Callable[[bytes], int]
"""A socket's own `send`, which may take only a part of its bytes, or raise OSError."""

EXTENSION = "freecell.wire"


class Writer(Protocol):
    def write(self, data: bytes) -> bool:
        """Takes whole frames, and never raises. False asks for a pause until it has drained."""

    def when_drained(self, callback: Callable[[], None]) -> None: ...

    def abort(self) -> None: ...

    def lend_send(self, on_recall: Callable[[], None]) -> DirectSend | None:
        """Offers a way round `write` if nothing waits, for use until `on_recall` is called."""

    def recall_send(self) -> None: ...


def writer_for(scope: Mapping[str, Any], send: AsgiSend) -> Writer:
    if offered := (scope.get("extensions") or {}).get(EXTENSION):
        writer: Writer = offered["wire"]
        return writer
    return AsgiWriter(send)


async def close(send: AsgiSend, code: Close) -> None:
    # Each server has an exception of its own for a socket that has closed already.
    with suppress(Exception):
        await send({"type": "websocket.close", "code": int(code)})


class AsgiWriter:
    """Writes through ASGI's `send`, which works everywhere but is several times slower."""

    MAX_WAITING = 64

    def __init__(self, send: AsgiSend) -> None:
        self._send = send
        self._waiting: deque[bytes] = deque()
        self._writing = SingleTask(self._write_waiting)
        self._drained: Callable[[], None] | None = None

    def write(self, data: bytes) -> bool:
        self._waiting.append(data)
        self._writing.start()
        return len(self._waiting) < self.MAX_WAITING

    def when_drained(self, callback: Callable[[], None]) -> None:
        self._drained = callback

    def abort(self) -> None:
        self._writing.cancel()
        self._waiting.clear()
        spawn(close(self._send, Close.TOO_SLOW))

    def lend_send(self, on_recall: Callable[[], None]) -> None:
        """ASGI has no socket to offer."""

    def recall_send(self) -> None:
        """Nothing was lent."""

    async def _write_waiting(self) -> None:
        while self._waiting:
            # The consumer hears of a closed socket too, and cleans up.
            with suppress(Exception):
                for text in texts_in(self._waiting.popleft()):
                    await self._send({"type": "websocket.send", "text": text})
            if self._drained and not self._waiting:
                drained, self._drained = self._drained, None
                drained()
