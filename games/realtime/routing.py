from typing import Any

from django.urls import re_path

from games.realtime.consumers import RoomConsumer

# Django's `re_path` is typed for views alone.
_room: Any = RoomConsumer.as_asgi()

websocket_urlpatterns = [
    re_path(r"^ws/rooms/(?P<code>[^/]*)/?\Z", _room),
    # Any other path is an unknown room too, where Channels would raise.
    re_path(r"", _room),
]
