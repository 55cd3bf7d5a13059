"""A poor connection between a browser and a test's own server."""

import asyncio
import threading
from contextlib import suppress

from tests.support.browsing import LAN_HOST

_PROXYS_PAGE = b"HTTP/1.1 %d Away\r\nContent-Length: 4\r\n\r\nAway"
OUTAGES = {"down": b"", "hanging": None} | {
    code: _PROXYS_PAGE % code for code in (200, 403, 404, 502, 503, 504, 521, 530)
}


class PoorConnection:
    """A TCP proxy on loopback. Only `fail` affects pages and the API as well as sockets."""

    def __init__(self, server_port):
        self.latency = 0.0
        """Seconds added to a round trip."""
        self.gate = threading.Event()
        """New sockets wait until this is set."""
        self.gate.set()
        self.server_port = server_port
        self._outage = None
        self._sockets = []
        self._deaf = set()
        self._writers = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, "127.0.0.1", 0))
        port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://{LAN_HOST}:{port}"
        self.secure_url = f"http://127.0.0.1:{port}"
        """Here a browser offers all that it does on HTTPS."""

    @property
    def sockets_opened(self):
        return len(self._sockets)

    def swallow(self):
        """The open sockets stay open, but nothing more reaches the browser."""
        self._deaf.update(self._sockets)

    def cut(self):
        """Drops the open sockets, and holds new ones until `mend`."""
        self.gate.clear()
        for browser in self._sockets:
            self._loop.call_soon_threadsafe(browser.transport.abort)

    def fail(self, outage="down"):
        """Drops every connection, and meets new ones with one of `OUTAGES` until `mend`."""
        self._outage = outage
        self._run(self._drop_all())

    def mend(self):
        if self._outage:
            self._outage = None
            self._run(self._drop_all())
        self.gate.set()

    def close(self):
        self.mend()
        self._run(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _drop_all(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _finish(self):
        self._listener.close()
        await self._drop_all()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)

    async def _carry(self, from_browser, browser):
        self._writers.append(browser)
        with suppress(OSError):
            opening = await from_browser.read(65536)
            if self._outage:
                if (answer := OUTAGES[self._outage]) is not None:
                    browser.write(answer)
                    browser.close()
                return
            is_socket = opening.startswith(b"GET /ws/")
            if is_socket:
                await asyncio.to_thread(self.gate.wait)
                self._sockets.append(browser)
            from_server, server = await asyncio.open_connection("127.0.0.1", self.server_port)
            self._writers.append(server)
            server.write(opening)
            await asyncio.gather(
                self._pipe(from_browser, server, is_socket),
                self._pipe(from_server, browser, is_socket),
            )

    async def _pipe(self, reader, writer, is_socket):
        def later(action, *arguments):
            if writer not in self._deaf:
                self._loop.call_later(is_socket * self.latency / 2, action, *arguments)

        with suppress(OSError):
            while data := await reader.read(65536):
                later(writer.write, data)
        later(writer.close)
