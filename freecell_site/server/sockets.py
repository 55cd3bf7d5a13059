"""Daphne's WebSocket protocol, bounded in what it reads and cheap to keep by the thousand."""

import asyncio
import random

from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol

from freecell_site.server.socket_writer import SocketWriter
from games.limits.definitions import limits

# A longer message is cut here. It stays too long, so the application still answers with its error.
KEPT_MESSAGE_BYTES = 64 * 1024
# A message longer than this is not worth reading to its end: the socket is closed with 1009.
LONGEST_MESSAGE_BYTES = 16 * 1024 * 1024
# Small reads, so that one flooding socket cannot hold the loop for long.
READ_BYTES = 4096

PING = b"\x89\x00"
PING_SECONDS = 20.0
UNANSWERED_PINGS = 3
# Pings from the peer never reach the application's rate limits. This many between two of ours.
PEER_PINGS = 1000


class Socket(WebSocketProtocol):
    """One WebSocket connection."""

    # Autobahn would copy and pretty-print these for each connection. `SocketFactory` sets them.
    CONFIG_ATTRS: tuple[str, ...] = ()

    _ping_timer: asyncio.TimerHandle | None = None
    _message: bytearray
    _unanswered_pings = 0
    _peer_pings = 0

    def connectionMade(self) -> None:
        self.transport.bufferSize = READ_BYTES
        self.writer = SocketWriter(self.transport)
        super().connectionMade()

    def onOpen(self) -> None:
        self.writer.open()
        # Sockets that joined together must not be pinged together: that would stall a move.
        self._ping_after(PING_SECONDS * random.uniform(0.5, 1.5))

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        self.writer.close()
        if self._ping_timer:
            self._ping_timer.cancel()
        if hasattr(self, "server"):  # Absent if the handshake was malformed.
            super().onClose(wasClean, code, reason)

    def connectionLost(self, reason: object) -> None:
        super().connectionLost(reason)
        # These hold the socket as their result. Such a cycle would wait for a full collection.
        self.is_open = self.is_closed = None

    # Writing.

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        self.writer.write_always(data)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        # The application cannot know that the peer has just begun to close.
        if self.state == self.STATE_OPEN:
            super().serverSend(content, binary)

    def sendCloseFrame(
        self, code: int | None = None, reasonUtf8: bytes | None = None, isReply: bool = False
    ) -> None:
        super().sendCloseFrame(code, reasonUtf8, isReply)
        self.writer.close()

    def dropConnection(self, abort: bool = False) -> None:
        self.writer.close()
        super().dropConnection(abort)

    # Reading.

    def dataReceived(self, data: bytes) -> None:
        self._unanswered_pings = 0
        self._dataReceived(data)

    def onMessageBegin(self, isBinary: bool) -> None:
        super().onMessageBegin(isBinary)
        self._message = bytearray()

    def onMessageFrameData(self, payload: bytes) -> None:
        if len(self._message) <= KEPT_MESSAGE_BYTES + limits().message_bytes:
            self._message += payload

    def onMessageEnd(self) -> None:
        message = self._message
        del self._message
        if self.failedByMe:
            return
        if self.message_is_binary:
            self.application_queue.put_nowait(
                {"type": "websocket.receive", "bytes": bytes(message)}
            )
        else:
            # Autobahn has checked the encoding; only a cut can have split a character.
            text = message.decode(errors="ignore")
            self.application_queue.put_nowait({"type": "websocket.receive", "text": text})

    # Pings, which find peers that have vanished.

    def onPing(self, payload: bytes) -> None:
        self._peer_pings += 1
        if self._peer_pings > PEER_PINGS:
            self.dropConnection(abort=True)
        else:
            super().onPing(payload)

    def _ping_after(self, seconds: float) -> None:
        self._ping_timer = asyncio.get_running_loop().call_later(seconds, self._ping)

    def _ping(self) -> None:
        if self._unanswered_pings == UNANSWERED_PINGS:
            self.dropConnection(abort=True)
            return
        self._unanswered_pings += 1
        self._peer_pings = 0
        self.writer.write(PING)
        self._ping_after(PING_SECONDS)


class SocketFactory(WebSocketFactory):
    protocol = Socket

    def __init__(self, server: object) -> None:
        super().__init__(server, server=None)
        self.setProtocolOptions(
            allowNullOrigin=True,  # The application judges origins.
            failByDrop=False,  # Say why, with a close code.
            serveFlashSocketPolicy=False,
            # Long enough for a whole audience that comes back at once.
            openHandshakeTimeout=30,
            closeHandshakeTimeout=5,
            maxMessagePayloadSize=LONGEST_MESSAGE_BYTES,
        )
        for name in WebSocketProtocol.CONFIG_ATTRS:
            value = getattr(self, name)
            setattr(Socket, name, staticmethod(value) if callable(value) else value)
