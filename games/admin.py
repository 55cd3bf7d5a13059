"""The operator finds and removes rooms, games and races here. Nothing can be added or edited."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from games.actions.games import delete_game
from games.actions.races.lifecycle import delete_race
from games.actions.rooms import delete_room
from games.actions.transactions import Change
from games.limits import quotas
from games.models import Game, Marking, Presentation, Race, Racer, Room
from games.protocol.refusals import Refusal
from games.realtime.from_sync import announce
from games.web.links import client_address

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    TabularInline = admin.TabularInline[Any, Any]
else:
    ModelAdmin = admin.ModelAdmin
    TabularInline = admin.TabularInline


class LoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        try:
            quotas.spend("logins", client_address(self.request))
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None
        return super().clean()


admin.site.login_form = LoginForm
admin.site.site_header = admin.site.site_title = "FreeCell Live"


class RemovalAdmin(ModelAdmin):
    """Removes through the same actions as a host does, so that open sockets learn of it."""

    consequence: str
    ordering: ClassVar[tuple[str, ...]] = ("-active_at",)
    show_full_result_count = False

    def remove(self, key: Any) -> Change | None:
        raise NotImplementedError

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def get_deleted_objects(
        self, objs: Iterable[Model], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        # Django's own confirmation would list every event of every game.
        lines = [f"{each}: {self.consequence}" for each in objs]
        return lines, {str(self.opts.verbose_name_plural): len(lines)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, [obj])

    def delete_queryset(self, request: HttpRequest, queryset: Iterable[Model]) -> None:
        keys = [each.pk for each in queryset]
        # After the admin's own transaction: an action takes its locks, and commits, by itself.
        transaction.on_commit(lambda: self._remove_all(keys))

    def _remove_all(self, keys: list[object]) -> None:
        for key in keys:
            try:
                announce(self.remove(key))
            except Refusal as refusal:
                if refusal.code != "not_found":  # Else its host got there first.
                    raise


class PartInline(TabularInline):
    """Lists rows that are part of a room or a race, and go when it does."""

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return True


class PresentationInline(PartInline):
    model = Presentation
    fields = ("game", "at", "packed_moves")


class MarkingInline(PartInline):
    model = Marking
    fields = ("player", "packed_marks", "held")


@admin.register(Room)
class RoomAdmin(RemovalAdmin):
    inlines = (PresentationInline, MarkingInline)
    consequence = "its link stops working and everyone in it is sent away. Its games stay."
    list_display = ("code", "title", "host", "public", "seq", "active_at")
    list_filter = ("public", "active_at")
    list_select_related = ("host",)
    search_fields = ("code", "title", "host__name")
    search_help_text = "A code, part of a title, or the host's name."
    fields = ("code", "title", "host", "public", "advice", "seq", "created_at", "active_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        # A racer's table goes with its game or its race.
        return super().get_queryset(request).filter(is_table=False)

    def view_on_site(self, room: Room) -> str:
        return reverse("room", args=[room.code])

    def remove(self, key: int) -> Change:
        return delete_room(key, None)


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

    def remove(self, key: str) -> Change | None:
        return delete_game(key, None)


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

    def view_on_site(self, race: Race) -> str:
        return reverse("race", args=[race.id])

    def remove(self, key: str) -> Change | None:
        return delete_race(key)
