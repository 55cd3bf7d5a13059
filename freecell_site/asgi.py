"""The whole site as one ASGI application. `freecell serve` runs it; so can any ASGI server."""

import os
from typing import Any

import django
from channels.routing import URLRouter

from freecell_site import static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from freecell_site.handler import GatedHandler  # noqa: E402
from games.limits.gate import RequestGate  # noqa: E402
from games.realtime.from_sync import announcing_requests  # noqa: E402
from games.realtime.routing import websocket_urlpatterns  # noqa: E402

pages = GatedHandler(RequestGate())
sockets = URLRouter(websocket_urlpatterns)

# A page's scripts tell our answers by this from those that a proxy gives while we are away.
OWN_ANSWER = (b"freecell-live", b"1")


async def application(scope: Any, receive: Any, send: Any) -> None:
    async def send_as_ours(message: Any) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], OWN_ANSWER]
        await send(message)

    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["type"] == "http" and scope["path"].startswith(static_files.PREFIX):
        await static_files.serve_static(scope, receive, send_as_ours)
    else:
        with announcing_requests():
            await pages(scope, receive, send_as_ours)
