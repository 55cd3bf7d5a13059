"""The whole site as one ASGI application. `freecell serve` runs it; so can any ASGI server."""

import os
from typing import Any

import django
from channels.routing import URLRouter
from django.core.exceptions import TooManyFieldsSent
from django.core.handlers.asgi import ASGIHandler

from freecell_site import static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from games.realtime.routing import websocket_urlpatterns  # noqa: E402
from games.web.errors import json_error, unreadable  # noqa: E402

FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


class Handler(ASGIHandler):
    """Django's own handler answers some odd Content-Types with a 500."""

    def create_request(self, scope: Any, body_file: Any) -> Any:
        request: Any
        try:
            request, refusal = super().create_request(scope, body_file)
        except (ValueError, LookupError, TooManyFieldsSent):
            return None, json_error(unreadable())
        is_form = request and request.content_type in FORMS
        if is_form and (request.encoding or "utf-8").lower() != "utf-8":
            return None, json_error(unreadable())
        return request, refusal


pages = Handler()
sockets = URLRouter(websocket_urlpatterns)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["type"] == "http" and scope["path"].startswith(static_files.PREFIX):
        await static_files.serve_static(scope, receive, send)
    else:
        await pages(scope, receive, send)
