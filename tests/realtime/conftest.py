"""These tests run on SQLite and the in-process layer, or on PostgreSQL and Redis."""

from dataclasses import dataclass

import pytest

from tests.support.client import Client, Socket
from tests.support.server import Server


@dataclass
class Hosted:
    server: Server
    player: Client
    code: str
    host: Socket

    @classmethod
    def on(cls, server, **opening):
        player = server.player("Host")
        code = player.create_room(**opening or {"deal": 1})["code"]
        return cls(server, player, code, player.join(code))

    def watcher(self, name=None):
        return (self.server.player(name) if name else self.server.client()).join(self.code)

    def configure(self, **settings):
        return self.player.call("PATCH", f"/api/rooms/{self.code}", settings)


@pytest.fixture
def host_room():
    return Hosted.on


@pytest.fixture
def room(server):
    """A room on deal 1, with its host connected."""
    return Hosted.on(server)
