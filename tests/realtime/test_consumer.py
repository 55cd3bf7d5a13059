"""The consumer in this process, on plain ASGI `send`, as any other server would run it."""

import asyncio
from unittest.mock import Mock

import pytest
from asgiref.sync import sync_to_async
from django.db import IntegrityError, OperationalError
from prometheus_client import REGISTRY

from games.actions.play import log
from games.actions.verdicts import assistance
from games.protocol.commands import Rescue
from games.queries.rooms.reading import snapshot_by_id
from games.realtime.rooms import registry, sync
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.verdicts.judge import Judge
from tests.support.in_process import expect
from tests.support.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.django_db(transaction=True)


async def test_a_saved_move_is_acknowledged_and_goes_to_each_socket(driver, join):
    host, watcher = await join(driver.token), await join()
    await host.send_json_to({"type": "move", "id": "1", "seq": 1, "card": "6S", "to": "a"})
    assert await expect(host, "ack") == {"type": "ack", "id": "1", "seq": 2}
    state = await expect(watcher, "state")
    assert (state, state["board"]["cells"][0]) == (await expect(host, "state"), "6S")


async def test_a_move_that_nobody_published_still_reaches_the_watcher(driver, join):
    watcher = await join()
    await sync_to_async(driver.move)("6S", "a")
    assert (await expect(watcher, "state"))["board"]["cells"][0] == "6S"


async def test_a_host_who_returns_as_their_empty_room_is_closed_gets_in(driver, join, monkeypatch):
    await (await join()).disconnect(timeout=PATIENCE)
    open_rooms = REGISTRY.get_sample_value("freecell_rooms")

    def read_until_closed(*asked):
        wait_until(lambda: REGISTRY.get_sample_value("freecell_rooms") < open_rooms)
        return snapshot_by_id(*asked)

    monkeypatch.setattr(sync, "snapshot_by_id", read_until_closed)
    host = await join(driver.token)
    await host.send_json_to({"type": "move", "id": "1", "seq": 1, "card": "6S", "to": "a"})
    assert (await expect(host, "ack"))["seq"] == 2


def fail_once(monkeypatch, owner, name, error):
    """Makes the next call raise, and returns an event that is set when it has."""
    real, failed, loop = getattr(owner, name), asyncio.Event(), asyncio.get_running_loop()

    def fail(*_, **__):
        setattr(owner, name, real)
        loop.call_soon_threadsafe(failed.set)
        raise error

    monkeypatch.setattr(owner, name, fail)
    return failed


@pytest.mark.parametrize(
    ("error", "unexpected"),
    [(KeyError(), True), (IntegrityError(), True), (OperationalError(), False)],
)
async def test_a_fault_is_told_from_an_absent_database_and_the_move_can_be_resent(
    driver, join, monkeypatch, error, unexpected
):
    host = await join(driver.token)
    move = {"type": "move", "id": "1", "seq": 1, "card": "6S", "to": "a"}
    with monkeypatch.context() as patch:
        patch.setattr(log, "append", Mock(side_effect=error))
        await host.send_json_to(move)
        answer = await expect(host, "error")
    assert (answer["error"], answer["unexpected"]) == ("unavailable", unexpected)
    await host.send_json_to(move)
    assert (await expect(host, "ack"))["seq"] == 2


@pytest.mark.parametrize(
    ("owner", "name"),
    [(registry, "room_versions"), (sync.RoomSync, "expect"), (LiveRoom, "update")],
)
async def test_the_check_outlives_an_exception(driver, join, monkeypatch, owner, name):
    watcher = await join()
    failed = fail_once(monkeypatch, owner, name, KeyError())
    await sync_to_async(driver.move)("6S", "a")
    await asyncio.wait_for(failed.wait(), PATIENCE)
    await sync_to_async(driver.move)("9C", "b")
    while (await expect(watcher, "state"))["seq"] < 3:
        pass


async def test_the_beat_outlives_an_exception(join, monkeypatch, caplog):
    fail_once(monkeypatch, LiveRoom, "beat", KeyError())
    assert await expect(await join(), "beat") == {"type": "beat", "seq": 1}
    assert "A room's beat failed" in caplog.text


async def test_an_exception_in_the_solver_fails_one_hint_and_not_the_next(
    driver, join, monkeypatch
):
    host = await join(driver.token)
    fail_once(monkeypatch, Judge, "solve", KeyError())
    await host.send_json_to({"type": "hint", "id": "1", "seq": 1})
    assert (await expect(host, "error"))["unexpected"]
    await host.send_json_to({"type": "hint", "id": "2", "seq": 1})
    assert (await expect(host, "ack"))["id"] == "2"


async def test_a_resent_rescue_gets_its_ack_if_the_first_is_saved_as_it_arrives(
    driver, join, monkeypatch
):
    await sync_to_async(driver.move)("6S", "a")
    host, rescue = await join(driver.token), {"type": "rescue", "id": "back", "seq": 2}
    position_to_help_with = assistance.position_to_help_with

    def overtaken(*asked):
        assistance.rescue(driver.id, driver.host, Rescue(**rescue), node=0)
        return position_to_help_with(*asked)

    monkeypatch.setattr(assistance, "position_to_help_with", overtaken)
    await host.send_json_to(rescue)
    assert await expect(host, "ack", "error") == {"type": "ack", "id": "back", "seq": 3}


async def test_a_card_is_put_down_when_the_socket_that_holds_it_closes(driver, join):
    holding, _other_tab, watcher = await join(driver.token), await join(driver.token), await join()
    await holding.send_json_to({"type": "hold", "id": "1", "card": "6S"})
    assert (await expect(watcher, "hold"))["card"] == "6S"
    await holding.disconnect(timeout=PATIENCE)
    assert (await expect(watcher, "hold"))["card"] is None
