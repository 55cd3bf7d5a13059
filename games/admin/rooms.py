"""Finding rooms, resetting their titles, unlisting them and removing them."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from games.actions.moderation import sanctions
from games.actions.rooms.hosting import delete_room
from games.admin.base import PartInline, RemovalAdmin, ViewingAdmin, action
from games.admin.players import PlayerActions
from games.models import Marking, Player, Presentation, Room


class PresentationInline(PartInline):
    model = Presentation
    fields = ("game", "at", "packed_moves")


class MarkingInline(PartInline):
    model = Marking
    fields = ("player", "packed_marks", "held")


class RoomActions(ViewingAdmin):
    """Acts on the rooms behind the chosen rows."""

    def rooms_of(self, rows: QuerySet[Any]) -> QuerySet[Room]:
        return Room.objects.filter(id__in=rows.values("room"))

    @action("Reset the room's title")
    def reset_titles(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.act(request, "Title reset", self.rooms_of(rows), sanctions.reset_title)

    @action("Unlist the room, and keep it unlisted")
    def unlist(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.act(request, "Unlisted", self.rooms_of(rows), partial(sanctions.bar_room, barred=True))


@admin.register(Room)
class RoomAdmin(RoomActions, PlayerActions, RemovalAdmin):
    actions = ("reset_titles", "unlist", "allow_listing", "reset_names", "suspend")
    inlines = (PresentationInline, MarkingInline)
    consequence = "its link stops working and everyone in it is sent away. Its games stay."
    list_display = ("code", "title", "host", "public", "barred", "seq", "active_at")
    list_filter = ("public", "barred", "active_at")
    list_select_related = ("host",)
    search_fields = ("code", "title", "host__name")
    search_help_text = "A code, part of a title, or the host's name."
    fields = (*list_display, "advice", "locked_at", "slow_seconds", "vote_seconds", "created_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        # A racer's table goes with its game or its race.
        return super().get_queryset(request).filter(is_table=False)

    def rooms_of(self, rows: QuerySet[Room]) -> QuerySet[Room]:
        return rows

    def players_of(self, rows: QuerySet[Room]) -> QuerySet[Player]:
        return Player.objects.filter(id__in=rows.values("host"))

    @action("Allow listing again")
    def allow_listing(self, request: HttpRequest, rows: QuerySet[Room]) -> None:
        self.act(request, "Listing allowed", rows, partial(sanctions.bar_room, barred=False))

    def view_on_site(self, room: Room) -> str:
        return reverse("room", args=[room.code])

    def remove(self, key: int) -> None:
        delete_room(key, None)
