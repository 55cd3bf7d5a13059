"""The admin's login, which is rate limited, and the log of who did what there."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.admin.models import LogEntry
from django.core.exceptions import ValidationError

from games.admin.base import ViewingAdmin
from games.limits import quotas
from games.protocol.refusals import Refusal
from games.web.links import client_address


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
