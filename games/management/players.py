"""The player that an operator names on the command line."""

from django.core.management.base import CommandError

from games.models import Player

PLAYER_HELP = "a player's name as My games shows it, or their id (`person` at /api/me)"


def find_player(name_or_id: str) -> Player:
    found = Player.objects.filter(id=name_or_id) or Player.objects.filter(name=name_or_id)[:2]
    if not found:
        raise CommandError(
            f"There is no player {name_or_id!r}. A visitor becomes one by hosting or renaming."
        )
    if len(found) > 1:
        raise CommandError(f"Several players are called {name_or_id!r}. Give the id from /api/me.")
    return found[0]
