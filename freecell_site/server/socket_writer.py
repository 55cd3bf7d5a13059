"""The fast way onto a socket, and back-pressure: the ASGI extension `freecell.wire`.

Twisted buffers every write and waits for the reactor to call back, which costs several times what
the write does. A `SocketWriter` sends straight to the socket while nothing is buffered. It leans on
the internals named in `Transport`, and test_socket_writer.py fails if they change.
"""

import asyncio
import socket
from collections.abc import Callable
from typing import Protocol

EXTENSION = "freecell.wire"
# With more than this waiting, `write` asks its caller to hold off.
BACKLOG_BYTES = 32 * 1024
# With more than this, the peer has stopped reading while it goes on asking, and is dropped.
ABANDON_BYTES = 1024 * 1024
# What the kernel may hold unsent. Left alone it takes megabytes of boards that are out of date.
KERNEL_UNSENT_BYTES = 16 * 1024


class Transport(Protocol):
    """What we use of `twisted.internet.tcp.Server`."""

    socket: socket.socket
    dataBuffer: bytes
    offset: int
    producerPaused: bool
    _tempDataLen: int

    def write(self, data: bytes) -> None: ...
    def registerProducer(self, producer: object, streaming: bool) -> None: ...
    def unregisterProducer(self) -> None: ...
    def abortConnection(self) -> None: ...


class SocketWriter:
    """Writes to one connection. Every byte must pass through it, so that none overtakes another."""

    __slots__ = (
        "_buffering",
        "_direct",
        "_on_drained",
        "_on_recall",
        "_open",
        "_socket",
        "_transport",
    )

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._socket = transport.socket
        self._on_drained: tuple[Callable[[], object], ...] = ()
        self._on_recall: Callable[[], object] | None = None
        self._open = False
        self._buffering = self.backlog > 0
        self._direct = False  # Open and not buffering: one test for the hot path.
        if hasattr(socket, "TCP_NOTSENT_LOWAT"):
            self._socket.setsockopt(
                socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, KERNEL_UNSENT_BYTES
            )
        transport.unregisterProducer()
        transport.registerProducer(self, True)

    def write(self, data: bytes) -> bool:
        """Sends whole WebSocket frames. False asks for no more until `when_drained` calls."""
        if not self._direct:
            return not self._open or self._buffer(data)
        try:
            sent = self._socket.send(data)
        except OSError:
            sent = 0  # Full or broken. The transport knows what to do about either.
        return sent == len(data) or self._buffer(data[sent:])

    def when_drained(self, callback: Callable[[], object]) -> None:
        """Calls back once, from the loop, when nothing waits. Never, if the socket closes."""
        if self._direct:
            asyncio.get_running_loop().call_soon(callback)
        elif self._open:
            self._on_drained += (callback,)

    def lend_send(self, on_recall: Callable[[], object]) -> Callable[[bytes], int] | None:
        """Gives one borrower the socket's own `send`, while nothing waits that it could overtake.

        What that does not take must go to `write` next. `on_recall` is called when the loan ends.
        """
        if not self._direct:
            return None
        self._on_recall = on_recall
        return self._socket.send

    def recall_send(self) -> None:
        on_recall, self._on_recall = self._on_recall, None
        if on_recall:
            on_recall()

    def abort(self) -> None:
        self.close()
        self._transport.abortConnection()

    @property
    def backlog(self) -> int:
        transport = self._transport
        return len(transport.dataBuffer) - transport.offset + transport._tempDataLen

    # The rest is for the protocol that owns the writer.

    def open(self) -> None:
        self._open = True
        self._direct = not self._buffering

    def close(self) -> None:
        self._open = self._direct = False
        self.recall_send()
        self._on_drained = ()

    def write_always(self, data: bytes) -> None:
        """Also takes the handshakes, which come before the socket opens and after it closes."""
        if self._open:
            self.write(data)
        else:
            self._buffer(data)

    def _buffer(self, data: bytes) -> bool:
        self._buffering = True
        self._direct = False
        self.recall_send()
        self._transport.write(data)
        # A paused producer is told when the buffer empties, however little was in it.
        self._transport.producerPaused = True
        backlog = self.backlog
        if backlog > ABANDON_BYTES:
            self.abort()
        return backlog <= BACKLOG_BYTES

    # Twisted's IPushProducer.

    def pauseProducing(self) -> None:
        """Nothing to do: `write` has told its caller."""

    def resumeProducing(self) -> None:
        self._buffering = False
        self._direct = self._open
        callbacks, self._on_drained = self._on_drained, ()
        for callback in callbacks:
            asyncio.get_running_loop().call_soon(callback)

    def stopProducing(self) -> None:
        self.close()
