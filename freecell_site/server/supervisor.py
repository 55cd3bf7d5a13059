"""`serve --workers`: several processes accept from one socket, and one that dies is replaced."""

import asyncio
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from prometheus_client.multiprocess import mark_process_dead

log = logging.getLogger("freecell.server")

RETRY_SECONDS = 1
STOP_SECONDS = 15


class Supervisor:
    """Starts the worker processes, and keeps that many running until it is told to stop."""

    def __init__(self, listener: socket.socket, workers: int) -> None:
        self._listener = listener
        self._workers = workers
        self._started = asyncio.Semaphore(0)
        self._metrics = tempfile.TemporaryDirectory(prefix="freecell-metrics-")
        self._pipes: set[socket.socket] = set()
        self._tunnel_url = ""
        self._pipes_lock = threading.Lock()

    def use_tunnel_address(self, url: str) -> None:
        """Tells every worker, and each that starts later. Any thread may call this."""
        with self._pipes_lock:
            self._tunnel_url = url
            for pipe in self._pipes:
                self._send_tunnel_address(pipe)

    def _send_tunnel_address(self, pipe: socket.socket) -> None:
        with suppress(ConnectionError):  # The worker has just ended.
            pipe.send(f"{self._tunnel_url}\n".encode())

    @contextmanager
    def _kept_informed(self, pipe: socket.socket) -> Iterator[None]:
        with self._pipes_lock:
            self._pipes.add(pipe)
            self._send_tunnel_address(pipe)
        try:
            yield
        finally:
            with self._pipes_lock:
                self._pipes.remove(pipe)

    async def run(self, on_ready: Callable[[], object]) -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        loops = [asyncio.create_task(self._keep_worker_running()) for _ in range(self._workers)]
        announcer = asyncio.create_task(self._announce(on_ready))
        with self._metrics:
            ended, _ = await asyncio.wait(
                [*loops, asyncio.create_task(stop.wait())], return_when=asyncio.FIRST_COMPLETED
            )
            self._listener.close()
            for task in (announcer, *loops):
                task.cancel()
            await asyncio.wait(loops)
        for each in ended:
            each.result()

    async def _announce(self, on_ready: Callable[[], object]) -> None:
        for _ in range(self._workers):
            await self._started.acquire()
        on_ready()

    async def _keep_worker_running(self) -> None:
        if not await self._run_worker(self._started.release):
            raise ImproperlyConfigured("A worker could not start.")
        while True:
            try:
                if await self._run_worker(lambda: None):
                    continue
            except OSError as error:
                # A machine that is short of memory for a moment must not lose the other workers.
                log.warning("A worker could not be started: %s", error)
            await asyncio.sleep(RETRY_SECONDS)

    async def _run_worker(self, on_ready: Callable[[], object]) -> bool:
        """Returns when the worker has ended: whether it ever served."""
        # The worker writes to this when it is ready, and stops when our end closes,
        # which the kernel sees to even after `kill -9`.
        ours, theirs = socket.socketpair()
        ours.setblocking(False)
        with ours, self._kept_informed(ours):
            with theirs:
                worker = await self._spawn(theirs)
            try:
                if ready := await _is_ready(ours):
                    on_ready()
                log.warning("Worker %d ended with status %d.", worker.pid, await worker.wait())
            finally:
                await _end(worker)
                mark_process_dead(worker.pid, self._metrics.name)
        return ready

    async def _spawn(self, supervisor_pipe: socket.socket) -> asyncio.subprocess.Process:
        descriptors = (self._listener.fileno(), supervisor_pipe.fileno())
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "freecell_site.server.worker"),
            *(*map(str, descriptors), settings.FREECELL_LAN_URL),
            pass_fds=descriptors,
            env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": self._metrics.name},
            # Ctrl-C reaches only us, so a worker is never replaced while we are stopping.
            process_group=0,
        )


async def _is_ready(pipe: socket.socket) -> bool:
    try:
        return bool(await asyncio.get_running_loop().sock_recv(pipe, 1))
    except ConnectionResetError:  # The worker ended before it had read what we sent.
        return False


async def _end(worker: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        worker.terminate()
        try:
            await asyncio.wait_for(worker.wait(), STOP_SECONDS)
        except TimeoutError:
            worker.kill()
            await worker.wait()
