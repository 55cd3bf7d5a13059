"""Unlisting daily results."""

from functools import partial

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.actions.moderation import sanctions
from games.admin.base import action
from games.admin.players import PlayerActions
from games.models import DailyResult


@admin.register(DailyResult)
class DailyResultAdmin(PlayerActions):
    actions = ("unlist", "allow_listing", "reset_names", "suspend")
    ordering = ("-id",)
    list_display = ("date", "variant", "player", "time", "moves", "listed", "barred")
    list_filter = ("listed", "barred", "variant", "date")
    list_select_related = ("player",)
    search_fields = ("player__name", "player__id__exact")
    search_help_text = "The player's name or id."
    fields = (*list_display, "game")

    @action("Unlist, and keep unlisted")
    def unlist(self, request: HttpRequest, rows: QuerySet[DailyResult]) -> None:
        self.act(request, "Unlisted", rows, partial(sanctions.bar_result, barred=True))

    @action("Allow listing again")
    def allow_listing(self, request: HttpRequest, rows: QuerySet[DailyResult]) -> None:
        self.act(request, "Listing allowed", rows, partial(sanctions.bar_result, barred=False))
