"""One serving process: Daphne on a socket that is already listening, from start to clean stop."""

# Daphne must come first: importing it installs Twisted's asyncio reactor.
from daphne.server import Server, reactor, twisted_loop  # isort: skip

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from twisted.logger import LogEvent, LogLevel, STDLibLogObserver, globalLogBeginner

from freecell_site.server import proxies, socket_writer
from freecell_site.server.listener import local_address
from freecell_site.server.receive_queue import ReceiveQueue
from freecell_site.server.requests import Request, RequestFactory
from freecell_site.server.sockets import Socket, SocketFactory
from freecell_site.server.tunnel import use_tunnel_address
from games.protocol.refusals import Close

log = logging.getLogger("freecell.server")

# How long a stop waits for sockets to say goodbye and for requests to be answered.
GRACE_SECONDS = 5
# A move lets go of the GIL dozens of times. Beside a busy thread, it waits this long each time.
SWITCH_SECONDS = 0.0005
ACCEPTS_AT_ONCE = 4


class Process(Server):
    """Serves the application on one listening socket, and stops without dropping answers."""

    def __init__(
        self,
        application: Callable[..., Awaitable[None]],
        listener: socket.socket,
        *,
        before_stop: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(application, endpoints=[listener], server_name="")
        self.connections: dict[Request | Socket, dict[str, Any]] = {}
        self.ws_factory = SocketFactory(self)
        self._listener = listener
        self._tunnels_peer = ip_network(local_address(listener.getsockname()[0]))
        self._before_stop = before_stop
        self._stop_requested = asyncio.Event()

    def serve(
        self, on_ready: Callable[[], object], supervisor_pipe: socket.socket | None = None
    ) -> None:
        """Runs until SIGTERM or SIGINT, or until the other end of `supervisor_pipe` closes."""
        asyncio.set_event_loop(twisted_loop)
        globalLogBeginner.beginLoggingTo(
            [_log_errors], discardBuffer=True, redirectStandardIO=False
        )
        for number in (signal.SIGTERM, signal.SIGINT):
            twisted_loop.add_signal_handler(number, self.stop)
        if supervisor_pipe:
            twisted_loop.add_reader(supervisor_pipe, self._hear_supervisor, supervisor_pipe)
        _tune_garbage_collector()
        sys.setswitchinterval(SWITCH_SECONDS)
        life = twisted_loop.create_task(self._run(on_ready))
        life.add_done_callback(lambda _: reactor.stop())
        reactor.run(installSignalHandlers=False)
        life.result()

    def stop(self) -> None:
        self._stop_requested.set()

    def create_application(self, protocol: Request | Socket, scope: dict[str, Any]) -> object:
        (peer, port), trusted = scope["client"], settings.FREECELL_TRUSTED_PROXIES
        if settings.FREECELL_TUNNEL_URL:
            trusted = (*trusted, self._tunnels_peer)
        headers = scope["headers"] = proxies.believed_headers(peer, scope["headers"], trusted)
        secure = proxies.is_secure(
            headers, settings.FREECELL_PUBLIC_URL, settings.FREECELL_TUNNEL_URL
        )
        protocol.client_addr = [proxies.client_address(peer, headers, trusted), port]
        scope["client"] = protocol.client_addr
        if isinstance(protocol, Request):
            scope["scheme"] = "https" if secure else "http"
            return super().create_application(protocol, scope)
        scope["scheme"] = "wss" if secure else "ws"
        scope["asgi"] = {"version": "3.0"}
        scope["extensions"] = {socket_writer.EXTENSION: {"wire": protocol.writer}}
        queue = ReceiveQueue(protocol.transport)
        running = self.application(scope, queue.get, partial(self.handle_reply, protocol))
        self.connections[protocol]["application_instance"] = asyncio.ensure_future(running)
        return queue

    def protocol_disconnected(self, protocol: Request | Socket) -> None:
        # A refused socket is reported twice, and may have been forgotten in between.
        if protocol in self.connections:
            super().protocol_disconnected(protocol)

    def _hear_supervisor(self, supervisor_pipe: socket.socket) -> None:
        """It sends the tunnel's address as a line, whenever that changes."""
        with suppress(ConnectionError):
            if lines := supervisor_pipe.recv(4096).decode().splitlines():
                use_tunnel_address(lines[-1])
                return
        twisted_loop.remove_reader(supervisor_pipe)
        self.stop()

    async def _run(self, on_ready: Callable[[], object]) -> None:
        self._listener.setblocking(False)
        family, factory = self._listener.family, RequestFactory(self)
        port = reactor.adoptStreamPort(self._listener.fileno(), family, factory)
        _accept_few_at_a_time(port)
        self._listener.close()  # The reactor has its own copy.
        self.application_checker()
        on_ready()
        await self._stop_requested.wait()
        port.stopListening()
        try:
            async with asyncio.timeout(GRACE_SECONDS):
                await self._close_connections()
        except TimeoutError:
            log.info("Stopping without waiting longer for slow clients.")
        await self._cancel_applications()

    async def _close_connections(self) -> None:
        await self._before_stop()
        while busy := [
            each for each, details in self.connections.items() if _is_busy(each, details)
        ]:
            for protocol in busy:
                if isinstance(protocol, Socket) and protocol.state == Socket.STATE_OPEN:
                    protocol.serverClose(Close.RESTARTING.value)
            await asyncio.sleep(0.02)
        await asyncio.sleep(0.02)  # The last answer is still in Twisted's buffer.

    async def _cancel_applications(self) -> None:
        tasks = [details.get("application_instance") for details in self.connections.values()]
        if cancelled := [task for task in tasks if task and task.cancel()]:
            await asyncio.wait(cancelled, timeout=1)


def _is_busy(protocol: Request | Socket, details: dict[str, Any]) -> bool:
    """A request that has not even arrived in full has no application, and is not waited for."""
    return "disconnected" not in details and (
        isinstance(protocol, Socket) or "application_instance" in details
    )


def _log_errors(event: LogEvent) -> None:
    if event.get("log_level") in (LogLevel.error, LogLevel.critical):
        STDLibLogObserver("twisted")(event)


def _accept_few_at_a_time(port: Any) -> None:
    """Twisted takes ever more connections in one turn of the loop, while every move waits."""
    accept = port.doRead

    def accept_few() -> None:
        port.numberAccepts = ACCEPTS_AT_ONCE
        accept()

    port.doRead = accept_few


def _tune_garbage_collector() -> None:
    """A full collection walks every socket's objects while all of them wait. Make it rare."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
