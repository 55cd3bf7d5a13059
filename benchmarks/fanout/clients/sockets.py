"""Thousands of WebSocket clients on one core, timed by the kernel.

The kernel stamps each packet as it reaches a client's socket, so no figure includes the time that
this process takes to get round to reading it.
"""

import errno
import os
import select
import socket
import struct
import time
from collections.abc import Callable, Iterable
from typing import Protocol

from benchmarks.fanout.clients.framing import CLOSE, PING, PONG, TEXT, framed, unframed

TIMEOUT_SECONDS = 90
# Waiting inside epoll would make the server pay for waking us, on every write.
SLEEP_SECONDS = 0.0002
READS_AT_ONCE = 128

_SO_TIMESTAMPNS = 35
_TIMESPEC = struct.Struct("ll")
_STAMP_SPACE = socket.CMSG_SPACE(_TIMESPEC.size)


class BenchmarkFailed(Exception):
    """A server did not do its job, so its figures would mean nothing."""


class SocketEnded(BenchmarkFailed):
    """The server refused, closed or dropped a socket."""


class Actor(Protocol):
    """Something that the loop gives a turn between reads, so that it can send when it is due."""

    def act(self, now: float) -> None: ...


class ClientSocket:
    """One WebSocket. `on_message` gets it, each text message and the nanosecond it arrived."""

    def __init__(
        self,
        port: int,
        path: str,
        headers: dict[str, str],
        on_message: Callable[["ClientSocket", bytes, int], None],
    ) -> None:
        self.seq = 0
        self.state = b""
        self.may_close = False
        self.on_end: Callable[[], None] | None = None
        """Without this, a socket that ends fails the benchmark."""
        self.close_code: int | None = None
        self.is_stamped_late = False
        """The message in hand was read with a later frame, and a read has only the later time."""
        self._on_message = on_message
        self._open = False
        self._unread = b""
        self._request = (
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: RnJlZUNlbGwgTGl2ZSEhIQ==\r\n"
            + "".join(f"{name}: {value}\r\n" for name, value in headers.items())
            + "\r\n"
        ).encode()
        self.socket = socket.socket()
        self.descriptor = self.socket.fileno()
        self.socket.setblocking(False)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, _SO_TIMESTAMPNS, 1)
        # Close with a reset, or tens of thousands of ports would be left in TIME_WAIT.
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        if (code := self.socket.connect_ex(("127.0.0.1", port))) not in (0, errno.EINPROGRESS):
            raise BenchmarkFailed(f"Cannot connect: {os.strerror(code)}.")

    def send_handshake(self) -> None:
        self.socket.sendall(self._request)

    def send(self, message: bytes, opcode: int = TEXT) -> None:
        self.socket.sendall(framed(message, opcode, masked=True))

    def read(self) -> None:
        data, stamps, _, _ = self.socket.recvmsg(65536, _STAMP_SPACE)
        if not data:
            raise SocketEnded("The server dropped a socket.")
        self._acknowledge()
        data = self._unread + data
        if not self._open:
            head, self._open, data = _after_the_head(data)
            if not self._open:
                self._unread = head
                return
        # The kernel takes a moment to begin stamping. Then the later time has to do.
        seconds, nanoseconds = _TIMESPEC.unpack(stamps[0][2]) if stamps else (0, time.time_ns())
        frames, self._unread = unframed(data)
        for number, (opcode, payload) in enumerate(frames, 1):
            if opcode == TEXT:
                self.is_stamped_late = number < len(frames)
                self._on_message(self, payload, seconds * 1_000_000_000 + nanoseconds)
            elif opcode == PING:
                self.send(payload, PONG)
            elif opcode == CLOSE:
                self._closed(int.from_bytes(payload[:2]))

    def _acknowledge(self) -> None:
        """Sends TCP's ACK from this core, and has the kernel hold back the next one for us.

        On loopback an immediate ACK is sent and handled within the server's own `send`. Linux
        chooses those after 200 ms of silence, which would make quiet rooms a third slower.
        """
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 0)

    def _closed(self, code: int) -> None:
        if not self.may_close:
            raise SocketEnded(f"The server closed a socket with {code}.")
        self.close_code = code
        self.send(code.to_bytes(2), CLOSE)
        self.socket.close()


def _after_the_head(data: bytes) -> tuple[bytes, bool, bytes]:
    head, end, rest = data.partition(b"\r\n\r\n")
    if end and not head.startswith(b"HTTP/1.1 101"):
        raise SocketEnded(f"A handshake was refused: {head[:80]!r}")
    return head, bool(end), rest


class ClientLoop:
    """The event loop that reads every client socket."""

    def __init__(self) -> None:
        self._epoll = select.epoll()
        self._clients: dict[int, ClientSocket] = {}

    def add(self, client: ClientSocket) -> ClientSocket:
        self._clients[client.descriptor] = client
        self._epoll.register(client.socket, select.EPOLLOUT)
        return client

    def drop(self, clients: Iterable[ClientSocket]) -> None:
        for client in clients:
            del self._clients[client.descriptor]
            client.socket.close()

    def close(self) -> None:
        self.drop(list(self._clients.values()))
        self._epoll.close()

    def run(self, until: Callable[[], bool], *actors: Actor, allow: float = 0) -> None:
        """Reads every client and lets the actors act. It fails once `allow` is long overrun."""
        deadline = time.monotonic() + allow + TIMEOUT_SECONDS
        while not until():
            if (now := time.monotonic()) > deadline:
                raise BenchmarkFailed("The server did not answer in time.")
            for actor in actors:
                actor.act(now)
            if not self._read():
                time.sleep(SLEEP_SECONDS)

    def idle(self, seconds: float, *actors: Actor) -> None:
        end = time.monotonic() + seconds
        self.run(lambda: time.monotonic() > end, *actors, allow=seconds)

    def _read(self) -> bool:
        ready = self._epoll.poll(0, READS_AT_ONCE)
        for descriptor, event in ready:
            client = self._clients[descriptor]
            try:
                if event == select.EPOLLOUT:
                    self._epoll.modify(descriptor, select.EPOLLIN)
                    client.send_handshake()
                else:
                    client.read()
            except (SocketEnded, ConnectionError):
                if not client.on_end:
                    raise
                client.on_end()
        return bool(ready)
