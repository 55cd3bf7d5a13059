"""The `freecell` command: Django's, with one-line errors and a database that is always ready."""

import os
import sys
from importlib import import_module
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection

from freecell_site.data_dir import POSTGRES_MARK

# `serve` is absent because it migrates by itself, once it knows that its port is free.
NEED_TABLES = {
    "backup",
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "export_games",
    "flush",
    "import_games",
    "loaddata",
    "prune",
    "restore",
    "shell",
    "verify_games",
}

# Django's own list buries these among thirty others.
USAGE = """\
usage: freecell COMMAND [--help]

  serve          Start the site
  solve          Say whether a deal or a board can be won
  import_games   Read boards, solutions and records
  export_games   Write them
  backup         Copy the database into one file
  restore        Fill an empty database from such a file
  verify_games   Replay every saved game through the rules
  prune          Delete old rooms, games or players

`freecell help` lists Django's commands as well.
"""


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "freecell_site.settings"
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        sys.stdout.write(USAGE)
        return
    if arguments in (["--version"], ["version"]):
        # Django would give its own.
        sys.stdout.write(f"{version('freecell-live')}\n")
        return
    if sys.platform == "win32":
        sys.exit("freecell: On Windows, run FreeCell Live inside WSL: `wsl --install`.")
    # Imported late because it needs Unix.
    from freecell_site.database import migrating

    try:
        # Django would swallow a bad setting here, and report something else later.
        import_module("freecell_site.settings")
        command = None if {"-h", "--help"} & set(arguments) else arguments[0]
        if command in NEED_TABLES:
            django.setup()
            _check_for_leftover_sqlite(arguments[0])
            migrating.migrate_if_needed()
        elif command == "migrate" and not {"--check", "--plan"} & set(arguments):
            django.setup()
            migrating.prepare_to_migrate()
        execute_from_command_line(["freecell", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(f"freecell: {error}")
    except DatabaseError as error:
        sys.exit(f"freecell: {migrating.describe_failure(error)}")
    except KeyboardInterrupt:
        sys.exit(130)


def _check_for_leftover_sqlite(command: str) -> None:
    """Warns when the server is on PostgreSQL and this command is not. A backup is refused,
    because nobody reads a scheduled job's warning until the backup is needed."""
    mark = settings.FREECELL_DATA_DIR / POSTGRES_MARK
    if connection.vendor != "sqlite" or not mark.exists():
        return
    message = (
        "The server last ran on PostgreSQL, but without DATABASE_URL this command reads the "
        f"SQLite file. Set DATABASE_URL as the server has it, or delete {mark} if you mean SQLite."
    )
    if command == "backup":
        raise ImproperlyConfigured(message)
    sys.stderr.write(f"freecell: {message}\n")
