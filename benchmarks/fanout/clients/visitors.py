"""Light clients that repeat the requests of a browser's visit, a thousand at once if need be.

They speak HTTP by hand because a library's client costs more than the server spends on answering.
"""

import asyncio
import json
import multiprocessing
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from typing import TypeAlias, TypeVar

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

Result = TypeVar("Result")
Outcome: TypeAlias = float | str
"""The seconds that a visitor took to get in, or why they did not."""

TIMEOUT_SECONDS = 75
# Browsers open at most this many to one server.
CONNECTIONS = 6


class Refused(Exception):
    """The server answered a visitor's request with an error."""


@contextmanager
def in_another_process(job: Callable[[], Result]) -> Iterator[Future[Result]]:
    """Keeps the visitors' work from delaying the clients that time moves."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        yield pool.submit(job)


def arrive(port: int, paths: list[str], count: int, seq: int = 0) -> list[Outcome]:
    """All start at once, and stay until the last is in. A socket must bring `seq` or later."""

    async def everyone() -> list[Outcome]:
        async with AsyncExitStack() as open_connections:
            visitors = [Visitor(port, open_connections) for _ in range(count)]
            return await asyncio.gather(*(visitor.visit(paths, seq) for visitor in visitors))

    return asyncio.run(everyone())


def refusals(outcomes: list[Outcome]) -> list[str]:
    return [outcome for outcome in outcomes if isinstance(outcome, str)]


class Visitor:
    """One person with an empty cache. They fetch the page, then its files, then its data."""

    def __init__(self, port: int, open_connections: AsyncExitStack) -> None:
        self._port = port
        self._open_connections = open_connections
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._free = asyncio.Semaphore(CONNECTIONS)
        self._cookies = ""

    async def visit(self, paths: list[str], seq: int) -> Outcome:
        began = time.monotonic()
        page, *rest = paths
        files = [path for path in rest if not path.startswith(("/api/", "/ws/"))]
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                self._cookies = "; ".join(
                    re.findall(r"(?i)set-cookie: ([^;]+)", await self._get(page))
                )
                await asyncio.gather(*map(self._get, files))
                for path in rest:
                    if path.startswith("/ws/"):
                        await self._join(path, seq)
                    elif path.startswith("/api/"):
                        await self._get(path)
        except (Refused, OSError, EOFError, WebSocketException) as failure:
            return f"{type(failure).__name__}: {failure}"
        return time.monotonic() - began

    async def _get(self, path: str) -> str:
        """Reads the whole answer, and returns its head."""
        async with self._free:
            reader, writer = self._idle.pop() if self._idle else await self._connect()
            writer.write(
                f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\nAccept: */*\r\n"
                f"Accept-Encoding: gzip, deflate, br, zstd\r\n"
                f"Cookie: {self._cookies}\r\n\r\n".encode()
            )
            head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1")
            if not head.startswith("HTTP/1.1 200"):
                raise Refused(head.partition("\r")[0])
            if length := re.search(r"(?i)content-length: (\d+)", head):
                await reader.readexactly(int(length[1]))
            else:
                while size := int(await reader.readuntil(b"\r\n"), 16):
                    await reader.readexactly(size + 2)
                await reader.readexactly(2)
            self._idle.append((reader, writer))
            return head

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._open_connections.callback(writer.close)
        return reader, writer

    async def _join(self, path: str, seq: int) -> None:
        socket = await connect(
            f"ws://127.0.0.1:{self._port}{path}",
            origin=Origin(f"http://127.0.0.1:{self._port}"),
            additional_headers={"Cookie": self._cookies},
            proxy=None,
            open_timeout=None,
            ping_interval=None,
            max_queue=None,
        )
        self._open_connections.callback(socket.transport.close)
        while (frame := json.loads(await socket.recv()))["type"] != "state":
            pass
        if frame["seq"] < seq:
            raise Refused(f"The board of event {frame['seq']} came after event {seq}.")
