from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from games.actions.challenges.deletion import continue_deletions
from games.actions.pruning import plan
from games.management.progress import track
from games.wording import counted

KINDS = {
    "rooms": "rooms with no move, chat, presentation or race (their games and races stay)",
    "unfinished": "games that were not won, unless a room is showing them",
    "won": "games that were won, unless a room is showing them",
    "races": "races and their results (their games stay)",
    "challenges": "challenges with no round added, started or closing (their games stay)",
    "reports": "reports that have been closed in the admin",
    "players": "players with no room, game, challenge, chat, daily result, report or suspension",
}
MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Deletes what you name, if it has been idle for long enough. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, required=True, help="idle for at least this long")
        for kind, meaning in KINDS.items():
            parser.add_argument(f"--{kind}", action="store_true", help=meaning)
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")

    def handle(self, *, days: int, dry_run: bool, **options: Any) -> None:
        asked = {kind: options[kind] for kind in KINDS}
        if not any(asked.values()):
            raise CommandError(f"Say what to delete: {', '.join(f'--{kind}' for kind in KINDS)}.")
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
        for due in plan(timezone.now() - timedelta(days=days), **asked):
            if dry_run:
                self.stdout.write(f"Would delete {counted(len(due), due.noun)}.")
            else:
                deleted = sum(map(due.delete, track(due.batches, f"Deleting {due.noun}s")))
                self.stdout.write(f"Deleted {counted(deleted, due.noun)}.")
        while not dry_run and continue_deletions():
            pass
