"""Pictures on demand: drawn once in a child process, and kept while there is room."""

import threading
from collections.abc import Callable

from cachetools import LRUCache

from games.workers.pool import WorkerPool

DRAWING_SECONDS = 60


class PictureCache:
    """Keeps the pictures that were asked for last, by name, for any number of threads."""

    def __init__(self, pool: WorkerPool, *, max_bytes: int) -> None:
        self._pool = pool
        self._pictures = LRUCache[str, bytes](max_bytes, getsizeof=len)
        self._lock = threading.Lock()

    def find(self, name: str) -> bytes | None:
        with self._lock:
            return self._pictures.get(name)

    def draw(self, name: str, drawing: Callable[[], bytes]) -> bytes:
        with self._pool.reserve() as worker:
            # Whoever was ahead in the queue may have asked for the same.
            picture = self.find(name) or worker.call(drawing, DRAWING_SECONDS)
            if len(picture) <= self._pictures.maxsize:
                with self._lock:
                    self._pictures[name] = picture
            return picture
