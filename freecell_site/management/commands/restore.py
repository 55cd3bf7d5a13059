import tempfile
from argparse import ArgumentParser
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError

from freecell_site.database import backups
from games.management.progress import reporting
from games.models import Game, Player, Room
from games.wording import counted


class Command(BaseCommand):
    help = "Fills an empty database, SQLite or PostgreSQL, from a file that `backup` made."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="the backup")

    def handle(self, *, path: Path, **_: object) -> None:
        if not path.is_file():
            raise CommandError(f"There is no file {path}.")
        if Player.objects.exists() or Game.objects.exists() or User.objects.exists():
            raise CommandError(
                "This database is in use, and a restore never overwrites. "
                "Point FREECELL_DATA_DIR or DATABASE_URL at an empty one."
            )
        with (
            tempfile.TemporaryDirectory(
                prefix="restore-", dir=settings.FREECELL_DATA_DIR
            ) as folder,
            reporting("Restoring") as report,
        ):
            backups.load(path, Path(folder, "copy.sqlite3"), report)
        games, rooms = (
            counted(Game.objects.count(), "game"),
            counted(Room.objects.filter(is_table=False).count(), "room"),
        )
        self.stdout.write(f"Restored {games} and {rooms}.")
