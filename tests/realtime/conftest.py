"""These tests run on SQLite and the in-process layer, or on PostgreSQL and Redis."""

from dataclasses import dataclass, replace

import pytest

from games.actions import players
from games.queries.identity.players import person_with
from games.realtime.services import shut_down
from tests.actions.table import Table
from tests.realtime.in_process import expect, new_socket
from tests.support.client import Client, Socket
from tests.support.server import Server
from tests.support.waiting import PATIENCE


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


@pytest.fixture
def table(transactional_db):
    """A room in the test's own process."""
    _, token = players.create_player()
    table = Table(host=person_with(token))
    table.token, table.code = token, table.snapshot.info.code
    return table


@pytest.fixture
async def connect(table):
    """Opens a socket to `table`, and reads nothing from it."""
    sockets = []

    async def connect(token=""):
        sockets.append(socket := new_socket(table.code, token))
        await socket.connect(PATIENCE)
        return socket

    yield connect
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)
    await shut_down()


@pytest.fixture
def join(connect, settings):
    """Opens a socket to `table` and reads its first State. Beats and checks come quickly."""
    settings.FREECELL_LIMITS = replace(
        settings.FREECELL_LIMITS, beat_milliseconds=100, sync_milliseconds=50
    )

    async def join(token=""):
        socket = await connect(token)
        await expect(socket, "state")
        return socket

    return join
