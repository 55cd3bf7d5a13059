"""The four servers, each a real process on the server's core."""

import secrets
import socket
import sys
from pathlib import Path
from typing import Protocol

from benchmarks.fanout.machine import on_the_servers_core
from benchmarks.fanout.script import DEAL, ScriptedEvent
from benchmarks.fanout.sockets import BenchmarkFailed, ClientSocket
from tests.support.processes import ROOT, Service, clean_environment
from tests.support.programs import require, require_node_module
from tests.support.server import Server
from tests.support.services import Redis


class MeasuredServer(Protocol):
    name: str
    port: int

    def open_room(self) -> tuple[str, str | None]:
        """The path of a new room's socket, and its host's token."""

    def command_for(self, event: ScriptedEvent) -> bytes:
        """What the host sends to make this move."""

    def answer(self, client: ClientSocket, message: bytes) -> None:
        """Does what this server expects of a client for a message that is no State."""


class Product(Server):
    """`freecell serve` with its defaults, but for the rate limits."""

    name = "FreeCell Live"
    verdicts = True

    def launch(self) -> None:
        with on_the_servers_core():
            super().launch()

    def open_room(self) -> tuple[str, str | None]:
        host = self.player()
        code = host.create_room(deal=DEAL)["code"]
        if not self.verdicts:
            host.call("PATCH", f"/api/rooms/{code}", {"verdicts": False})
        host.close()
        return f"/ws/rooms/{code}/", host.token

    def command_for(self, event: ScriptedEvent) -> bytes:
        return event.command

    def answer(self, client: ClientSocket, message: bytes) -> None:
        if message.startswith(b'{"type":"error"'):
            raise BenchmarkFailed(f"A command was refused: {message.decode()}")


class Peer(Service):
    name: str

    def command(self) -> list[object]:
        raise NotImplementedError

    def launch(self) -> None:
        command = self.command()
        with on_the_servers_core():
            self.spawn([*command, self.port], env=clean_environment() | {"PYTHONPATH": str(ROOT)})

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def open_room(self) -> tuple[str, str | None]:
        return f"/{secrets.token_hex(4)}", None

    def command_for(self, event: ScriptedEvent) -> bytes:
        return event.state

    def answer(self, client: ClientSocket, message: bytes) -> None:
        raise BenchmarkFailed(f"{self.name} sent {message[:80]!r}")


class Floor(Peer):
    name = "Floor"

    def command(self) -> list[object]:
        return [sys.executable, "-m", "benchmarks.fanout.peers.floor"]


class Textbook(Peer):
    name = "Textbook Channels"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._redis = Redis(folder)

    def command(self) -> list[object]:
        self._redis.start()
        return [sys.executable, "-m", "benchmarks.fanout.peers.textbook", self._redis.url]

    def close(self) -> None:
        super().close()
        self._redis.close()


class SocketIo(Peer):
    name = "Socket.IO"

    def command(self) -> list[object]:
        require_node_module("socket.io")
        return [require("node", package="nodejs"), Path(__file__).parent / "peers/socket-io.js"]

    def open_room(self) -> tuple[str, str | None]:
        return f"/socket.io/?EIO=4&transport=websocket&room={secrets.token_hex(4)}", None

    def command_for(self, event: ScriptedEvent) -> bytes:
        return b'42["move",' + event.state + b"]"

    def answer(self, client: ClientSocket, message: bytes) -> None:
        opened, connect, ping, pong = b"0", b"40", b"2", b"3"
        if message.startswith(opened):
            client.send(connect)
        elif message == ping:
            client.send(pong)


SERVERS: dict[str, type[Product | Floor | SocketIo | Textbook]] = {
    "product": Product,
    "socket.io": SocketIo,
    "floor": Floor,
    "textbook": Textbook,
}
