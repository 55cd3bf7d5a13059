"""Finding and removing games."""

from django.contrib import admin
from django.urls import reverse

from games.actions.play.saved_games import delete_game
from games.admin.base import RemovalAdmin
from games.models import Game


@admin.register(Game)
class GameAdmin(RemovalAdmin):
    consequence = "its moves and chat go with it. A room that is showing it is dealt anew."
    list_display = (
        "id",
        "variant",
        "deal",
        "host",
        "room",
        "status",
        "score",
        "moves",
        "active_at",
    )
    list_filter = ("variant", "status", "imported", "active_at")
    list_select_related = ("host", "room")
    search_fields = ("id", "deal__exact", "room__code", "host__name")
    search_help_text = "A game's id, a deal number, a room's code, or the host's name."
    fields = (*list_display, "created_at", "assisted", "advised", "imported")

    def view_on_site(self, game: Game) -> str:
        return reverse("replay", args=[game.id])

    def remove(self, key: str) -> None:
        delete_game(key, None)
