import sqlite3
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from freecell_site.database import backups
from games.management.progress import reporting
from games.models import Game
from games.plurals import counted


class Command(BaseCommand):
    help = "Copies the whole database into one new file. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target",
            metavar="PATH",
            nargs="?",
            default=".",
            help="a new file, or a folder in which to make a dated one (default: this folder)",
        )

    def handle(self, *, target: str, **_: object) -> None:
        path = Path(target)
        if path.is_dir() or target.endswith("/"):
            path /= f"freecell-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        if path.exists():
            raise CommandError(f"{path} exists, and a backup never overwrites.")
        try:
            # The file gets its name only when it is whole.
            with tempfile.TemporaryDirectory(prefix=".backup-", dir=path.parent) as folder:
                draft = Path(folder, path.name)
                draft.touch(mode=0o600)
                with reporting("Copying") as report:
                    backups.save(draft, report)
                draft.rename(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise CommandError(f"Cannot write {path}: {error}.") from None
        games = Game.objects.count()
        size = f"{path.stat().st_size / 1e6:,.1f} MB"
        self.stdout.write(f"Saved {path} ({counted(games, 'game')}, {size}).")
        if not games:
            self.stderr.write(
                "This database has no games. Is FREECELL_DATA_DIR or DATABASE_URL the server's?"
            )
