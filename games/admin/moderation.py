"""The queue of reports, from which the operator can act on what was reported."""

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from games.actions.moderation import sanctions
from games.actions.moderation.reports import close_report
from games.admin.base import action
from games.admin.players import PlayerActions
from games.admin.rooms import RoomActions
from games.models import Remark, Report


@admin.register(Report)
class ReportAdmin(PlayerActions, RoomActions):
    actions = ("close", "remove_lines", "reset_titles", "unlist", "reset_names", "suspend")
    ordering = ("-open", "-count", "-id")
    list_display = ("id", "kind", "text", "name", "room", "count", "created_at", "open")
    list_filter = ("open", "kind")
    list_select_related = ("room",)
    search_fields = ("text", "name", "room__code")
    search_help_text = "Words that were reported, a name, or a room's code."
    fields = (*list_display, "line", "player")

    @action("Close the report")
    def close(self, request: HttpRequest, rows: QuerySet[Report]) -> None:
        self.act(request, "Closed", rows.filter(open=True), close_report)

    @action("Remove the line, and close the report")
    def remove_lines(self, request: HttpRequest, rows: QuerySet[Report]) -> None:
        rows = rows.filter(kind=Report.Kind.LINE, room__isnull=False)
        reported = Exists(rows.filter(room=OuterRef("room"), line=OuterRef("line")))
        lines = Remark.objects.filter(reported, room__in=rows.values("room"))
        self.act(request, "Removed", lines, sanctions.remove_chat_line)
        self.close(request, rows)
