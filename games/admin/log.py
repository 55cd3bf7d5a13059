"""Who did what in the admin."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry

from games.admin.base import ViewingAdmin


@admin.register(LogEntry)
class LogAdmin(ViewingAdmin):
    list_display = ("action_time", "user", "done", "content_type", "object_repr")
    list_display_links = None
    list_filter = ("user", "action_time")
    list_select_related = ("user", "content_type")
    search_fields = ("object_repr", "change_message")
    search_help_text = "A room's code, a player's or a game's id, or what was done."

    def done(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
