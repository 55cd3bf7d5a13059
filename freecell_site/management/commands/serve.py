import asyncio
from argparse import ArgumentParser
from contextlib import closing

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand
from django.db import connection

from freecell_site.data_dir import record_database
from freecell_site.database.migrating import migrate_if_needed
from freecell_site.server.greeting import greeting, lan_url, local_url
from freecell_site.server.listener import allow_many_sockets, listen
from freecell_site.server.supervisor import Supervisor
from freecell_site.server.tunnel import Tunnel, use_tunnel_address


class Command(BaseCommand):
    help = "Migrates the database, then serves pages, static files and sockets."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets in your network (default: 127.0.0.1)"
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="0 takes any free port (default: 8000)"
        )
        parser.add_argument(
            "--workers", type=int, default=1, help="processes; several need REDIS_URL (default: 1)"
        )
        parser.add_argument(
            "--share", action="store_true", help="lets in friends anywhere, through cloudflared"
        )

    def handle(self, *, host: str, port: int, workers: int, share: bool, **_: object) -> None:
        if not 0 <= port <= 65_535:
            raise ImproperlyConfigured(f"--port must be from 0 to 65535, not {port}.")
        if workers < 1:
            raise ImproperlyConfigured(f"--workers must be at least 1, not {workers}.")
        if workers > 1 and not settings.REDIS_URL:
            raise ImproperlyConfigured(
                f"--workers {workers} needs REDIS_URL: "
                "without Redis, one worker cannot pass a move to another's watchers."
            )
        if share:
            _check_that_it_can_be_shared()
        listener = listen(host, port)
        host, port = listener.getsockname()[:2]
        if settings.FREECELL_FIND_LAN_URL:
            settings.FREECELL_LAN_URL = lan_url(host, port)
        allow_many_sockets()
        migrate_if_needed()
        record_database(settings.FREECELL_DATA_DIR, postgres=connection.vendor == "postgresql")

        supervisor = Supervisor(listener, workers) if workers > 1 else None
        on_address = supervisor.use_tunnel_address if supervisor else use_tunnel_address
        tunnel = Tunnel(local_url(host, port), on_address=on_address, say=self._say)

        def on_ready() -> None:
            self._say(greeting(host, port, share=share))
            if share:
                tunnel.open()

        with closing(tunnel):
            if supervisor:
                asyncio.run(supervisor.run(on_ready))
            else:
                # Imported late because it installs Twisted's reactor, which nothing else wants.
                from freecell_site.server.worker import serve

                serve(listener, on_ready)

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _check_that_it_can_be_shared() -> None:
    if settings.DEBUG:
        raise ImproperlyConfigured(
            "--share would show the debugging pages to anyone. Unset FREECELL_DEBUG."
        )
    if settings.FREECELL_PUBLIC_URL:
        raise ImproperlyConfigured(
            "--share makes a public address of its own. Unset FREECELL_PUBLIC_URL to use it."
        )
