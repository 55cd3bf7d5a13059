"""Runs the site in this process. `python -m` this module is one of `serve --workers`."""

import os
import shutil
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from django.conf import settings

from freecell_site.server.process import Process


def serve(
    listener: socket.socket,
    on_ready: Callable[[], object],
    supervisor_pipe: socket.socket | None = None,
) -> None:
    # These need the reactor installed and the settings final, and the second needs the first.
    from freecell_site.asgi import application
    from games.realtime.services import get_services, shut_down

    # Load the views now, so that the first visitor does not wait and a broken one shows at once.
    import_module(settings.ROOT_URLCONF)

    def start() -> None:
        # Work that a restart cut short must go on even if nobody visits.
        get_services()
        on_ready()

    Process(application, listener, before_stop=shut_down).serve(start, supervisor_pipe)


def main(listener_descriptor: str, supervisor_pipe_descriptor: str, lan_url: str) -> None:
    listener = socket.socket(fileno=int(listener_descriptor))
    supervisor_pipe = socket.socket(fileno=int(supervisor_pipe_descriptor))
    supervisor = os.getppid()

    def report_ready() -> None:
        with suppress(BrokenPipeError):
            supervisor_pipe.send(b"!")

    settings.FREECELL_LAN_URL = lan_url
    serve(listener, report_ready, supervisor_pipe)
    if os.getppid() != supervisor:
        # The supervisor was killed, and could not tidy up.
        shutil.rmtree(os.environ["PROMETHEUS_MULTIPROC_DIR"], ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
