"""Sockets on the consumer in the test's own process, where a test can hold up any step."""

from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator

from games.realtime.routing import websocket_urlpatterns
from tests.support.waiting import PATIENCE


def new_socket(code, token=""):
    headers = [(b"authorization", f"Bearer {token}".encode())]
    return WebsocketCommunicator(URLRouter(websocket_urlpatterns), f"/ws/rooms/{code}/", headers)


async def expect(socket, *types):
    while (frame := await socket.receive_json_from(PATIENCE))["type"] not in types:
        pass
    return frame
