"""The consumer in this process, on plain ASGI `send`, as any other server would run it."""

import asyncio
import json

import pytest
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator

from games.actions import players
from games.queries.players import person_with
from games.realtime import relay
from games.realtime.rereading import Rereader
from games.realtime.routing import websocket_urlpatterns
from tests.actions.table import Table
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(transactional_db):
    _, token = players.create_player()
    table = Table(host=person_with(token))
    table.token, table.code = token, table.snapshot.info.code
    return table


@pytest.fixture
async def join(table):
    sockets = []

    async def join(token=""):
        headers = [(b"authorization", f"Bearer {token}".encode())]
        path = f"/ws/rooms/{table.code}/"
        sockets.append(WebsocketCommunicator(URLRouter(websocket_urlpatterns), path, headers))
        await sockets[-1].connect(PATIENCE)
        await expect(sockets[-1], "state")
        return sockets[-1]

    yield join
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)
    await relay.shut_down()


async def expect(socket, type):
    while (frame := await socket.receive_json_from(PATIENCE))["type"] != type:
        pass
    return frame


async def test_a_saved_move_goes_to_the_rooms_group_and_to_each_socket(table, join):
    host, watcher = await join(table.token), await join()
    layer = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add(relay.group_of(table.id), channel)

    await host.send_json_to({"type": "move", "id": "1", "seq": 1, "card": "6S", "to": "a"})
    assert await expect(host, "ack") == {"type": "ack", "id": "1", "seq": 2}
    while (note := json.loads((await layer.receive(channel))["note"]))["kind"] != "changed":
        pass
    assert note["state"] == await expect(watcher, "state") == await expect(host, "state")


async def test_a_move_that_nobody_published_still_reaches_the_watcher(table, join):
    watcher = await join()
    await sync_to_async(table.move)("6S", "a")
    assert (await expect(watcher, "state"))["board"]["cells"][0] == "6S"


async def test_watchers_get_moves_after_the_layer_has_forgotten_its_groups(table, join):
    host, watcher = await join(table.token), await join()
    get_channel_layer().groups.clear()
    await host.send_json_to({"type": "deal", "id": "1", "seq": 1, "deal": 617})
    assert (await expect(watcher, "state"))["deal"] == 617


async def test_a_host_who_returns_as_their_empty_room_is_put_away_gets_in(table, join, monkeypatch):
    monkeypatch.setattr(relay, "BEAT_SECONDS", 0.01)
    emptied = await relay.get_relay().room(table.code)

    async def slow_reading(_):
        emptied.last_left -= relay.LINGER_SECONDS
        while emptied in relay.get_relay().live_rooms():  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    monkeypatch.setattr(Rereader, "read_now", slow_reading)
    host = await join(table.token)
    await host.send_json_to({"type": "move", "id": "1", "seq": 1, "card": "6S", "to": "a"})
    assert (await expect(host, "ack"))["seq"] == 2
