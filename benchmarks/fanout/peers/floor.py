"""The floor: one room, and a bare loop of `socket.send`. It checks nothing and saves nothing."""

import base64
import hashlib
import re
import select
import socket
import sys
from contextlib import suppress

from benchmarks.fanout.clients.framing import framed, unframed

_ACCEPT_SALT = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_GREETING = framed(b'{"type":"state","seq":1,"board":null}', masked=False)


def serve(port: int) -> None:
    listener = socket.create_server(("127.0.0.1", port), backlog=4096)
    epoll = select.epoll()
    epoll.register(listener, select.EPOLLIN)
    peers: dict[int, socket.socket] = {}
    while True:
        for descriptor, _ in epoll.poll():
            if descriptor == listener.fileno():
                peer, _ = listener.accept()
                peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                peers[peer.fileno()] = peer
                epoll.register(peer, select.EPOLLIN)
            elif not (data := _read(peers[descriptor])):
                peers.pop(descriptor).close()
            elif data.startswith(b"GET "):
                peers[descriptor].send(_welcome(data) + _GREETING)
            else:
                for _, state in unframed(data)[0]:
                    frame = framed(state, masked=False)
                    for peer in peers.values():
                        peer.send(frame)


def _read(peer: socket.socket) -> bytes:
    with suppress(ConnectionResetError):
        return peer.recv(65536)
    return b""


def _welcome(request: bytes) -> bytes:
    (key,) = re.findall(rb"Sec-WebSocket-Key: (\S+)", request)
    return (
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Accept: %s\r\n\r\n"
        % base64.b64encode(hashlib.sha1(key + _ACCEPT_SALT).digest())
    )


if __name__ == "__main__":
    serve(int(sys.argv[1]))
