"""Channels as it is usually taught: stock Daphne, and every consumer a member of the group."""

import sys

import django
from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.server import Server
from django.conf import settings


class Relay(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.room = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()
        await self.send('{"type":"state","seq":1,"board":null}')

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.room, {"type": "state", "text": text_data})

    async def state(self, event: dict[str, str]) -> None:
        await self.send(event["text"])


def serve(redis_url: str, port: str) -> None:
    # With its defaults the layer drops idle sockets after 5 s, and refuses a crowd.
    host = {"address": redis_url, "socket_timeout": None, "max_connections": 2000}
    layer = {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": {"hosts": [host]}}
    settings.configure(CHANNEL_LAYERS={"default": layer})
    django.setup()
    Server(Relay.as_asgi(), endpoints=[f"tcp:port={port}:interface=127.0.0.1"]).run()


if __name__ == "__main__":
    serve(*sys.argv[1:])
