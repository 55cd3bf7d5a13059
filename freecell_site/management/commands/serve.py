from argparse import ArgumentParser

from django.core.management.base import BaseCommand

from freecell_site.schema import bring_up_to_date


class Command(BaseCommand):
    help = "Migrates the database, then serves pages, static files and sockets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *, host: str, port: int, **_: object) -> None:
        from daphne.server import Server

        from freecell_site.asgi import application

        bring_up_to_date()
        Server(
            application,
            endpoints=[f"tcp:port={port}:interface={host}"],
            ready_callable=lambda: print(f"FreeCell Live is at http://{host}:{port}/", flush=True),
        ).run()
