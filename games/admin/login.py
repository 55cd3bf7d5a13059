"""The admin's login, which is rate limited."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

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
