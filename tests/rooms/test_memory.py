"""A process keeps nothing of the rooms that have closed."""

import gc
import weakref

import pytest

from games.actions.play.commands import Request
from games.protocol.commands import MakeMove
from games.protocol.refusals import Close
from games.queries.play.tree import StoredTree
from games.realtime import database
from games.realtime.rooms import registry
from games.realtime.services import get_services, shut_down
from tests.support.driver import RoomDriver

pytestmark = pytest.mark.django_db(transaction=True)


class Cycle:
    itself = None


@pytest.fixture
async def services():
    # Nothing is then freed by a collection that merely happened to fall due.
    gc.collect()
    gc.disable()
    yield get_services()
    await shut_down()
    gc.enable()


async def open_room(services):
    driver = await database.writes.run(RoomDriver)
    return driver, await services.rooms.get(driver.code, None)


def trees_in_memory():
    gc.collect()
    return sum(type(each) is StoredTree for each in gc.get_objects())


async def test_a_room_s_position_is_forgotten_when_it_closes(services):
    driver, room = await open_room(services)
    before = trees_in_memory()
    move = MakeMove(type="move", id="1", seq=1, card="6S", to="a")
    await services.move_writer.save(Request(room.id, driver.host, move))
    assert trees_in_memory() == before + 1
    services.rooms.close(room, Close.RESTARTING)
    assert trees_in_memory() == before


async def test_garbage_is_collected_once_closed_rooms_outnumber_the_open_ones(
    services, monkeypatch
):
    monkeypatch.setattr(registry, "FREED_AT_ONCE", 1)
    rooms = [(await open_room(services))[1] for _ in range(3)]
    # This stands for a closed room, which tasks that are ending may still hold for a moment.
    garbage = Cycle()
    garbage.itself, freed = garbage, weakref.ref(garbage)
    del garbage
    services.rooms.close(rooms[0], Close.RESTARTING)
    services.rooms.beat()
    assert freed() is not None
    services.rooms.close(rooms[1], Close.RESTARTING)
    services.rooms.beat()
    assert freed() is None
