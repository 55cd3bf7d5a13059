"""Bounding what waits for a socket that has stopped reading."""

from collections.abc import Callable

from games import metrics
from games.protocol.refusals import Close
from games.realtime.tasks import spawn
from games.realtime.transport import writers
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.transport.patches import Patcher

MAX_BACKLOG_BYTES = 256 * 1024


class SendBuffer:
    """Writes frames to one socket, and holds them back while that socket is full.

    Of held frames with the same key, such as the States of one board, only the newest is kept.
    """

    __slots__ = ("_backlog", "_backlog_bytes", "_patcher", "_send", "_writer", "closed")

    def __init__(self, writer: writers.Writer, send: writers.AsgiSend) -> None:
        self._writer = writer
        self._send = send
        self._backlog: dict[object, EncodedFrames] | None = None
        self._backlog_bytes = 0
        self._patcher: Patcher | None = None
        self.closed = False

    def use_patches(self) -> None:
        self._patcher = Patcher()

    def send(self, frame: EncodedFrames) -> None:
        if self._backlog is not None:
            backlog = self._backlog
            for part in frame.parts or (frame,):
                self._keep(backlog, part)
            return
        data = self._patcher.encode(frame) if self._patcher else frame.data
        if data and not self._writer.write(data):
            self._backlog = {}
            self._writer.when_drained(self._resume)

    def lend_send(self, on_recall: Callable[[], None]) -> writers.DirectSend | None:
        """Gives the socket's own `send` if no frame is held, until `on_recall` is called."""
        return self._writer.lend_send(on_recall) if self._backlog is None else None

    def recall_send(self) -> None:
        self._writer.recall_send()

    def close(self, code: Close) -> None:
        if not self.closed:
            self.end()
            spawn(writers.close(self._send, code))

    def end(self) -> None:
        """Stops all writing. With a backlog in place, `send` need not test `closed`."""
        self.recall_send()
        self.closed = True
        self._backlog = {}

    def _keep(self, backlog: dict[object, EncodedFrames], frame: EncodedFrames) -> None:
        if self.closed:
            return
        key = frame.key or object()
        if replaced := backlog.pop(key, None):
            self._backlog_bytes -= len(replaced.data)
        backlog[key] = frame
        self._backlog_bytes += len(frame.data)
        if self._backlog_bytes > MAX_BACKLOG_BYTES:
            metrics.DROPPED_WATCHERS.inc()
            self.end()
            self._writer.abort()

    def _resume(self) -> None:
        if self.closed or self._backlog is None:
            return
        backlog, self._backlog, self._backlog_bytes = self._backlog, None, 0
        for frame in backlog.values():
            self.send(frame)
