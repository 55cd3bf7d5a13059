"""The child's side of a `Worker`: it reads pickled jobs, runs them, and writes their results.

It ends when its input does, even in the middle of a job, so it cannot outlive the server however
that ends. It imports Django only if its jobs need it, which lets the solver start quickly.
"""

import os
import pickle
import queue
import signal
import sys
import threading
from contextlib import suppress

from games.protocol.refusals import Refusal

NICENESS = 10


def _read_jobs(jobs: queue.SimpleQueue[bytes]) -> None:
    with suppress(EOFError, pickle.UnpicklingError), open(0, "rb", closefd=False) as pipe:
        while True:
            jobs.put(pickle.load(pipe))
    os._exit(0)


def main(*, uses_django: bool) -> None:
    # Ctrl-C reaches the whole process group, and is the server's to report.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(NICENESS)
    if sys.platform == "linux":
        # A batch process that is woken with a job does not take the core from the server.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_jobs, args=[jobs], daemon=True).start()
    if uses_django:
        import django.db

        django.setup()

    def send(kind: str, value: object) -> None:
        try:
            pickle.dump((kind, value), pipe)
            pipe.flush()
        except BrokenPipeError:
            os._exit(0)

    while True:
        job, streams = pickle.loads(jobs.get())
        try:
            if streams:
                for item in job():
                    send("item", item)
            send("end", None if streams else job())
        except Refusal as refusal:
            send("refused", refusal)
        if uses_django:
            django.db.connection.close()


if __name__ == "__main__":
    main(uses_django="--django" in sys.argv)
