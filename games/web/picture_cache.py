"""Pictures on demand: drawn once in a child process, and kept while there is room."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from functools import partial

from games.workers.pool import WorkerPool


class PictureCache:
    def __init__(self, workshop: WorkerPool, *, most_bytes: int) -> None:
        self._workshop = workshop
        self._room = most_bytes
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, name: str) -> bytes | None:
        with self._lock:
            if name in self._kept:
                self._kept.move_to_end(name)
            return self._kept.get(name)

    def draw(self, name: str, drawing: Callable[[], bytes]) -> bytes:
        with self._workshop.turn():
            # Whoever was ahead in the queue may have asked for the same.
            if picture := self.find(name):
                return picture
            [picture] = self._workshop.results(partial(_drawn, drawing))
            self._keep(name, picture)
            return picture

    def _keep(self, name: str, picture: bytes) -> None:
        with self._lock:
            self._kept[name] = picture
            self._room -= len(picture)
            while self._room < 0:
                self._room += len(self._kept.popitem(last=False)[1])


def _drawn(drawing: Callable[[], bytes]) -> Iterator[bytes]:
    yield drawing()
