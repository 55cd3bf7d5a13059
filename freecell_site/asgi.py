"""The whole site as one ASGI application. `freecell serve` runs it; so can any ASGI server."""

import os
from typing import Any

import django
from channels.routing import URLRouter
from django.core.exceptions import TooManyFieldsSent
from django.core.handlers.asgi import ASGIHandler

from freecell_site import static

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from games.protocol.refusals import Refusal  # noqa: E402
from games.realtime.routing import websocket_urlpatterns  # noqa: E402
from games.web.api.errors import refuse  # noqa: E402


class Pages(ASGIHandler):
    """Django's own handler answers some odd Content-Types with a 500, before any middleware."""

    def create_request(self, scope: Any, body_file: Any) -> Any:
        try:
            request, refusal = super().create_request(scope, body_file)
            if request and request.encoding:
                request.encoding = "utf-8"  # This also reads the query, and counts its fields.
        except (ValueError, LookupError, TooManyFieldsSent):
            return None, refuse(Refusal("bad_message", "The request could not be read."))
        return request, refusal


pages = Pages()
sockets = URLRouter(websocket_urlpatterns)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["type"] == "http" and scope["path"].startswith(static.PREFIX):
        await static.serve_static(scope, receive, send)
    else:
        await pages(scope, receive, send)
