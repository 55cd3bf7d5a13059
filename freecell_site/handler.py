"""Runs Django for an HTTP request."""

from functools import partial
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted, TooManyFieldsSent
from django.core.handlers.asgi import ASGIHandler, ASGIRequest, get_script_prefix
from django.core.signals import request_started
from django.http import HttpResponseBase
from django.urls import set_script_prefix

from freecell_site.middleware.health_and_metrics import probe_at
from games.limits.gate import RequestGate
from games.web.errors import json_error, unreadable

FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


class GatedHandler(ASGIHandler):
    """Django's ASGI handler, with all of a request's work in one call behind a `RequestGate`.

    Django's own starts a thread for each request, changes threads three times, and opens SQLite
    anew. Here the body is read before the gate and the answer is sent after it, so a slow client
    holds no slot. That is also why a view cannot stream.
    """

    def __init__(self, gate: RequestGate) -> None:
        self.load_middleware(is_async=False)
        self._gate = gate

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            raise ValueError(f"Django cannot handle a connection of type {scope['type']}.")
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        respond = partial(self._respond, scope, body)
        if probe_at(scope["path"]):
            # A server that is only busy must not be taken for a dead one.
            response = await sync_to_async(respond, thread_sensitive=False)()
        else:
            response = await self._gate.run(respond)
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        request_started.send(sender=type(self), scope=scope)
        with body:
            request = _read_request(scope, body)
            response = self.get_response(request) if request else json_error(unreadable())
            response.close()  # This gives back the thread's database connection.
        return response


def _read_request(scope: Any, body: IO[bytes]) -> ASGIRequest | None:
    """None for a request with an odd Content-Type, to which Django would answer with a 500."""
    try:
        request = ASGIRequest(scope, body)
    except (ValueError, LookupError, TooManyFieldsSent):
        return None
    is_utf8 = (request.encoding or "utf-8").lower() == "utf-8"
    return request if is_utf8 or request.content_type not in FORMS else None
