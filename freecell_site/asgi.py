"""The whole site as one ASGI application. `freecell serve` runs it; so can any ASGI server."""

import os
from typing import Any

from channels.routing import URLRouter
from django.core.asgi import get_asgi_application

from freecell_site import static

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
pages = get_asgi_application()

# Routes import models, so Django must be set up first.
from games.realtime.routing import websocket_urlpatterns  # noqa: E402

sockets = URLRouter(websocket_urlpatterns)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["type"] == "http" and scope["path"].startswith(static.PREFIX):
        await static.serve_static(scope, receive, send)
    else:
        await pages(scope, receive, send)
