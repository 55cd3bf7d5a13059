"""These tests run on SQLite and the in-process layer, or on PostgreSQL and Redis."""

from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from django.db import connection

from tests.support.client import Client, Socket
from tests.support.server import Server
from tests.support.services import Redis


@pytest.fixture(scope="session")
def shared_server(request, tmp_path_factory):
    with ExitStack() as stack:
        env = {}
        if connection.vendor == "postgresql":
            env["DATABASE_URL"] = request.getfixturevalue("shared_postgres").create_database()
            env["REDIS_URL"] = stack.enter_context(Redis(tmp_path_factory.mktemp("redis"))).url
        yield stack.enter_context(Server(tmp_path_factory.mktemp("server"), env=env))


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
