from argparse import ArgumentParser

from django.core.management.base import BaseCommand, CommandError

from games.management.progress import track
from games.models import Game
from games.queries.play.audit import find_fault
from games.wording import counted


class Command(BaseCommand):
    help = "Replays every saved game through the rules. Changes nothing; safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ids", nargs="*", metavar="ID", help="only these games")

    def handle(self, *, ids: list[str], **_: object) -> None:
        games = Game.objects.filter(id__in=ids) if ids else Game.objects.all()
        found = list(games.order_by("created_at").values_list("id", flat=True))
        if unknown := set(ids) - set(found):
            raise CommandError(f"There is no game {', '.join(sorted(unknown))}.")
        faults = {key: fault for key in track(found, "Replaying") if (fault := _fault_in(key))}
        for key, fault in faults.items():
            self.stdout.write(f"{key}: {fault}")
        if faults:
            raise CommandError(f"{len(faults):,} of {counted(len(found), 'game')} did not verify.")
        self.stdout.write(f"Verified {counted(len(found), 'game')}.")


def _fault_in(game_id: str) -> str | None:
    """A game that is deleted while we work has no fault."""
    same = Game.objects.filter(id=game_id)
    game = same.first()
    fault = find_fault(game) if game else None
    return fault if fault and same.exists() else None
