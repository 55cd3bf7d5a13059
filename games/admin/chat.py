"""Finding and removing chat lines."""

from django.contrib import admin
from django.db.models import QuerySet

from games.actions.moderation.sanctions import remove_chat_line
from games.admin.base import RemovalAdmin
from games.admin.players import PlayerActions
from games.models import Player, Remark


@admin.register(Remark)
class RemarkAdmin(PlayerActions, RemovalAdmin):
    consequence = "it goes from open pages and from the replay."
    actions = ("reset_names", "suspend")
    ordering = ("-id",)
    list_display = ("text", "name", "person", "room", "line", "at")
    list_filter = ("at",)
    list_select_related = ("room",)
    search_fields = ("text", "name", "person__exact", "room__code", "game__id__exact")
    search_help_text = "Words from a line, its author's name or id, a room's code, or a game's id."
    fields = (*list_display, "game", "packed_moves")

    def players_of(self, rows: QuerySet[Remark]) -> QuerySet[Player]:
        return Player.objects.filter(id__in=rows.values("person"))

    def remove(self, key: int) -> None:
        remove_chat_line(key)
