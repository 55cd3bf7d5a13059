"""The `freecell` command: Django's, with one-line errors and a database that is always ready."""

import os
import sys
from importlib import import_module
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from freecell_site.schema import bring_up_to_date, describe_failure

# `serve` is absent because it migrates by itself, once it knows that its port is free.
NEED_TABLES = {
    "backup",
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "export_games",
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
    try:
        # Django would swallow a bad setting here, and report something else later.
        import_module("freecell_site.settings")
        if NEED_TABLES.intersection(arguments[:1]) and not {"-h", "--help"} & set(arguments):
            django.setup()
            bring_up_to_date()
        execute_from_command_line(["freecell", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(f"freecell: {error}")
    except DatabaseError as error:
        sys.exit(f"freecell: {describe_failure(error)}")
    except KeyboardInterrupt:
        sys.exit(130)
