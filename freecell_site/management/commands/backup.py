import sqlite3
import time
from argparse import ArgumentParser
from pathlib import Path

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from freecell_site.database import backups
from freecell_site.database.migrating import database_name
from games.management.progress import reporting
from games.models import Game
from games.wording import counted

_DATED = f"freecell-{'[0-9]' * 8}-{'[0-9]' * 6}.sqlite3"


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
        parser.add_argument(
            "--keep",
            metavar="N",
            type=int,
            help="then delete all but the newest N dated backups in that folder",
        )

    def handle(self, *, target: str, keep: int | None = None, **_: object) -> None:
        if keep is not None and keep < 1:
            raise CommandError("--keep must be 1 or more.")
        path = Path(target)
        if path.is_dir() or target.endswith("/") or keep:
            path = _dated_in(path)
        if path.exists():
            raise CommandError(f"{path} exists, and a backup never overwrites.")
        try:
            if keep:
                path.parent.mkdir(mode=0o700, exist_ok=True)
            with reporting("Copying") as report:
                backups.save(path, report)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise CommandError(f"Cannot write {path}: {error}.") from None
        games = Game.objects.count()
        size = f"{path.stat().st_size / 1e6:,.1f} MB"
        self.stdout.write(f"Saved {path} ({counted(games, 'game')}, {size}).")
        self.stdout.write(f"It is a copy of {database_name()}.")
        if not games:
            # Copies of the wrong database must not push out the real ones.
            self.stderr.write(
                "This database has no games. Is FREECELL_DATA_DIR or DATABASE_URL the server's?"
                + (" No older backup was deleted." if keep else "")
            )
        elif keep:
            self._delete_older(path, keep)

    def _delete_older(self, newest: Path, keep: int) -> None:
        others = sorted(set(newest.parent.glob(_DATED)) - {newest}, reverse=True)
        for path in others[keep - 1 :]:
            try:
                path.unlink()
            except OSError as error:
                raise CommandError(f"Cannot delete {path}: {error.strerror}.") from None
            self.stdout.write(f"Deleted {path}.")


def _dated_in(folder: Path) -> Path:
    """Waits for the next second if another backup has taken this one."""
    while (path := folder / f"freecell-{timezone.now():%Y%m%d-%H%M%S}.sqlite3").exists():
        time.sleep(0.1)
    return path
