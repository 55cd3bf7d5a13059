"""Resetting a player's name, and suspending them."""

from typing import Any

from django.contrib import admin
from django.db.models import CharField, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest

from games.actions.moderation import sanctions
from games.admin.base import ViewingAdmin, action
from games.models import Player


class PlayerActions(ViewingAdmin):
    """Acts on the players behind the chosen rows."""

    def players_of(self, rows: QuerySet[Any]) -> QuerySet[Player]:
        return Player.objects.filter(id__in=rows.values("player"))

    @action("Reset the player's name")
    def reset_names(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.act(request, "Name reset", self.players_of(rows), sanctions.reset_name)

    @action("Suspend the player")
    def suspend(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.act(
            request, "Suspended", self.players_of(rows).filter(suspended_at=None), sanctions.suspend
        )


@admin.register(Player)
class PlayerAdmin(PlayerActions):
    actions = ("reset_names", "suspend", "lift_suspensions")
    ordering = ("-created_at",)
    list_display = ("id", "name", "created_at", "suspended_at", "merged_into")
    list_select_related = ("merged_into",)
    list_filter = (("suspended_at", admin.EmptyFieldListFilter),)
    search_fields = ("name", "id__exact")
    search_help_text = "Part of a name, or an id from the logs."
    fields = list_display

    def players_of(self, rows: QuerySet[Player]) -> QuerySet[Player]:
        """An id from the logs may have been merged into another since."""
        current = Coalesce("merged_into", "id", output_field=CharField())
        return Player.objects.filter(id__in=rows.values(current=current))

    @action("Lift the suspension")
    def lift_suspensions(self, request: HttpRequest, rows: QuerySet[Player]) -> None:
        self.act(
            request, "Suspension lifted", rows.exclude(suspended_at=None), sanctions.lift_suspension
        )
