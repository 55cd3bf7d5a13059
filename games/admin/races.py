"""Finding and removing races."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from games.actions.races.lifecycle import delete_race
from games.admin.base import PartInline, RemovalAdmin
from games.models import Race, Racer


class RacerInline(PartInline):
    model = Racer
    fields = ("name", "status", "place", "score", "moves", "time", "game")


@admin.register(Race)
class RaceAdmin(RemovalAdmin):
    inlines = (RacerInline,)
    consequence = "it ends if it is on, and its results go. The racers keep their games."
    ordering = ("-created_at",)
    list_display = ("id", "room", "variant", "deal", "seconds", "starts_at", "ended_at")
    list_filter = ("variant", "created_at")
    list_select_related = ("room",)
    search_fields = ("id", "deal__exact", "room__code", "racers__name")
    search_help_text = "A race's id, a deal number, a room's code, or a racer's name."
    fields = (*list_display, "created_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Race]:
        return super().get_queryset(request).filter(round=None)

    def view_on_site(self, race: Race) -> str:
        return reverse("race", args=[race.id])

    def remove(self, key: str) -> None:
        delete_race(key)
