"""Finding and removing challenges."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from games.actions.challenges.deletion import delete_challenge
from games.admin.base import PartInline, RemovalAdmin
from games.models import Challenge, Entrant, Round


class RoundInline(PartInline):
    model = Round
    fields = ("number", "title", "note", "closes_at")


class EntrantInline(PartInline):
    model = Entrant
    fields = ("name", "person", "removed")


@admin.register(Challenge)
class ChallengeAdmin(RemovalAdmin):
    inlines = (RoundInline, EntrantInline)
    consequence = "its rounds and results go. The entrants keep their games."
    list_display = ("id", "title", "owner", "active_at")
    list_filter = ("active_at",)
    list_select_related = ("owner",)
    search_fields = ("id", "title", "owner__name", "entrants__name")
    search_help_text = "A challenge's id or title, or the name of its owner or an entrant."
    fields = (*list_display, "created_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        return super().get_queryset(request).filter(deleted=False)

    def view_on_site(self, challenge: Challenge) -> str:
        return reverse("challenge", args=[challenge.id])

    def remove(self, key: str) -> None:
        delete_challenge(key, None)
