"""The servers that are measured, each a real process on the server's core."""

import secrets
import socket
import subprocess
import sys
from pathlib import Path
from typing import Protocol

import httpx

from benchmarks.fanout.clients.sockets import BenchmarkFailed, ClientSocket
from benchmarks.fanout.machine import on_the_servers_core
from benchmarks.fanout.script import DEAL, ScriptedEvent
from tests.support.processes import ROOT, Service, clean_environment
from tests.support.programs import missing, require, require_node_module
from tests.support.server import Server
from tests.support.services import Redis

PEERS = Path(__file__).parent / "peers"


class MeasuredServer(Protocol):
    """What a room's clients need to know of a server."""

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

    def launch(self) -> None:
        with on_the_servers_core():
            super().launch()

    def open_room(self) -> tuple[str, str | None]:
        room = self.http.post("/api/rooms", json={"deal": DEAL}).raise_for_status().json()
        self.http.cookies.clear()
        return f"/ws/rooms/{room['code']}/", room["token"]

    def command_for(self, event: ScriptedEvent) -> bytes:
        return event.command

    def answer(self, client: ClientSocket, message: bytes) -> None:
        if message.startswith(b'{"type":"error"'):
            raise BenchmarkFailed(f"A command was refused: {message.decode()}")


class OtherCommit(Product):
    """The code of another commit, on this checkout's Python and dependencies."""

    def __init__(self, folder: Path, source: Path, env: dict[str, str]) -> None:
        program = (sys.executable, str(source / "manage.py"))
        super().__init__(folder, env=env | {"PYTHONPATH": str(source)}, program=program)
        self.name = f"Commit {source.name}"


def unpack_commit(commit: str, parent: Path) -> Path:
    """Returns a new folder in `parent` that holds the commit's files, and is named by its hash."""
    try:
        found = _git("rev-parse", "--verify", "--short", "--end-of-options", f"{commit}^{{commit}}")
    except (FileNotFoundError, subprocess.CalledProcessError):
        raise BenchmarkFailed(f"git cannot find the commit {commit}.") from None
    folder = parent / found.decode().strip()
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=_git("archive", folder.name), check=True)
    return folder


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True).stdout


class Peer(Service):
    """A server that relays the host's States to a room, and checks and saves nothing."""

    name: str

    def command(self) -> list[object]:
        raise NotImplementedError

    def launch(self) -> None:
        command = self.command()
        with on_the_servers_core():
            self.spawn(command, env=clean_environment() | {"PYTHONPATH": str(ROOT)})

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
        return [sys.executable, "-m", "benchmarks.fanout.peers.floor", self.port]


class Textbook(Peer):
    name = "Textbook Channels"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._redis = Redis(folder)

    def command(self) -> list[object]:
        self._redis.start()
        return [
            sys.executable,
            "-m",
            "benchmarks.fanout.peers.textbook",
            self._redis.url,
            self.port,
        ]

    def close(self) -> None:
        super().close()
        self._redis.close()


class SocketIo(Peer):
    name = "Socket.IO"

    def command(self) -> list[object]:
        require_node_module("socket.io")
        return [require("node", package="nodejs"), PEERS / "socket-io.js", self.port]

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


class Bun(Peer):
    name = "Bun"

    def command(self) -> list[object]:
        if not (program := PEERS / "node_modules/.bin/bun").exists():
            missing("Bun", f"run npm ci in {PEERS}")
        return [program, PEERS / "bun.js", self.port]


class SavingBun(Bun):
    """The fair match in a small room, where the commit is most of a move."""

    name = "Bun with SQLite"

    def command(self) -> list[object]:
        return [*super().command(), self.folder / "events.sqlite3"]


class Nchan(Peer):
    name = "Nchan"

    def command(self) -> list[object]:
        if not Path("/usr/lib/nginx/modules/ngx_nchan_module.so").exists():
            missing("Nchan", "apt install nginx libnginx-mod-nchan")
        settings = (PEERS / "nchan.conf").read_text().replace("PORT", str(self.port))
        (self.folder / "nginx.conf").write_text(settings)
        return [require("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def open_room(self) -> tuple[str, str | None]:
        path, token = super().open_room()
        first = '{"type":"state","seq":1,"board":null}'
        url = f"http://127.0.0.1:{self.port}{path}"
        httpx.post(url, content=first, trust_env=False).raise_for_status()
        return path, token


SERVERS: dict[str, type[Product | Peer]] = {
    "product": Product,
    "socket.io": SocketIo,
    "bun": Bun,
    "nchan": Nchan,
    "floor": Floor,
    "textbook": Textbook,
}
