"""Deleting what has lain untouched since a cutoff. It happens only when an operator asks."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.actions.games import delete_game
from games.actions.rooms import delete_room
from games.actions.transactions import writing
from games.models import Game, Player, Remark, Room


@dataclass(frozen=True)
class Batch:
    noun: str
    rows: QuerySet[Any]
    remove: Callable[[Any], object]

    def due(self) -> list[object]:
        return list(self.rows.values_list("pk", flat=True))

    def delete(self, key: object) -> bool:
        """Checks again first, since someone may have come back since `due` was read."""
        with writing():
            if self.rows.model is not Game:  # `delete_game` locks its room before the game.
                list(self.rows.model.objects.select_for_update().filter(pk=key).values("pk"))
            still_due = self.rows.filter(pk=key).exists()
            if still_due:
                self.remove(key)
            return still_due


def plan(
    cutoff: datetime, *, rooms: bool, unfinished: bool, won: bool, players: bool
) -> list[Batch]:
    """In the order of deletion. Each batch allows for those before it, so a dry run is exact."""
    recent_talk = Remark.objects.filter(at__gte=cutoff)
    idle = Q(active_at__lt=cutoff) & ~Exists(recent_talk.filter(room=OuterRef("pk")))
    due_rooms = Room.objects.filter(idle) if rooms else Room.objects.none()
    kept_rooms = Room.objects.exclude(pk__in=due_rooms)

    due_games = Game.objects.filter(created_at__lt=cutoff, active_at__lt=cutoff).exclude(
        Exists(kept_rooms.filter(pk=OuterRef("room_id"), event__game=OuterRef("pk")))
    )
    if not won:
        due_games = due_games.exclude(status=Game.Status.WON)
    if not unfinished:
        due_games = due_games.filter(status=Game.Status.WON)
    kept_games = Game.objects.exclude(pk__in=due_games)

    due_players = (
        Player.objects.filter(created_at__lt=cutoff)
        .exclude(Exists(kept_rooms.filter(host=OuterRef("pk"))))
        .exclude(Exists(kept_games.filter(host=OuterRef("pk"))))
        .exclude(pk__in=recent_talk.values("person"))
    )
    batches = [
        (rooms, Batch("room", due_rooms, lambda key: delete_room(key, None))),
        (unfinished or won, Batch("game", due_games, lambda key: delete_game(key, None))),
        (players, Batch("player", due_players, lambda key: Player.objects.filter(pk=key).delete())),
    ]
    return [batch for asked, batch in batches if asked]
