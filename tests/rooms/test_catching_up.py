"""A saved change holds for whoever comes next, even while the room is still reading it."""

import asyncio
import threading
from functools import partial

import pytest
from asgiref.sync import sync_to_async

from games.actions.moderation import restrictions
from games.actions.players import profiles
from games.actions.rooms import hosting
from games.protocol.refusals import Close
from games.realtime import consumers
from games.realtime.from_sync import announcing_requests
from games.realtime.rooms import registry, sync
from tests.support.in_process import expect
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.django_db(transaction=True)


class HeldReads:
    """Lets a query run, and keeps its answer back until `release_at` says."""

    def __init__(self, monkeypatch, module, name):
        self.count = 0
        self._monkeypatch = monkeypatch
        self._begun, self._released = threading.Event(), threading.Event()
        query = getattr(module, name)

        def held(*asked):
            self.count += 1
            answer = query(*asked)
            self._begun.set()
            assert self._released.wait(PATIENCE)
            return answer

        monkeypatch.setattr(module, name, held)

    async def begun(self):
        assert await asyncio.to_thread(self._begun.wait, PATIENCE)

    def release_at(self, owner, name, calls=1):
        """The loop gets the answer only after that call has gone as far as it can without it."""
        real, left = getattr(owner, name), calls

        def releasing(*args):
            nonlocal left
            left -= 1
            if not left:
                self._released.set()
            return real(*args)

        self._monkeypatch.setattr(owner, name, releasing)


async def save(driver, action, **fields):
    with announcing_requests():
        await sync_to_async(action)(driver.id, driver.host, **fields)


@pytest.fixture
def save_and_hold(driver, monkeypatch):
    async def save_and_hold(action, **fields):
        reads = HeldReads(monkeypatch, sync, "snapshot_by_id")
        await save(driver, action, **fields)
        await reads.begun()
        return reads

    return save_and_hold


@pytest.fixture
def watcher(driver):
    player, token = profiles.create_player()
    return player.id, token


async def test_newcomers_are_greeted_with_the_new_settings_and_share_the_read(
    connect, save_and_hold
):
    await expect(await connect(), "state")
    reads = await save_and_hold(hosting.configure_room, verdicts=False)
    reads.release_at(registry.RoomRegistry, "get", calls=20)
    for socket in [await connect() for _ in range(20)]:
        assert (await expect(socket, "hello"))["room"]["verdicts"] is False
    assert reads.count == 1


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (partial(hosting.configure_room, locked=True), Close.LOCKED),
        (hosting.replace_link, Close.UNKNOWN_ROOM),
    ],
    ids=["lock", "new link"],
)
async def test_a_newcomer_who_has_just_been_shut_out_is_not_greeted(
    connect, save_and_hold, action, code
):
    await expect(await connect(), "state")
    (await save_and_hold(action)).release_at(registry.RoomRegistry, "get")
    socket = await connect()
    while (message := await socket.receive_output(PATIENCE))["type"] != "websocket.close":
        assert '"hello"' not in message["text"]
    assert message["code"] == code


async def test_a_change_that_is_saved_while_the_room_opens_is_in_the_greeting(
    driver, connect, monkeypatch
):
    reads = HeldReads(monkeypatch, registry, "snapshot_by_code")
    await connect()
    await reads.begun()
    await save(driver, hosting.configure_room, title="New")
    reads.release_at(registry.RoomRegistry, "get")
    assert (await expect(await connect(), "hello"))["room"]["title"] == "New"


@pytest.mark.parametrize(
    "command",
    [
        {"type": "chat", "text": "Hello"},
        {"type": "react", "reaction": "clap"},
        {"type": "rename", "name": "Ann"},
    ],
    ids=lambda command: command["type"],
)
@pytest.mark.parametrize(("muted", "answer"), [(True, "error"), (False, "ack")])
async def test_a_command_is_judged_by_the_newest_muting(
    driver, connect, watcher, save_and_hold, command, muted, answer
):
    person, token = watcher
    await save(driver, restrictions.mute, person=person, muted=not muted)
    socket = await connect(token)
    await expect(socket, "state")
    reads = await save_and_hold(restrictions.mute, person=person, muted=muted)
    reads.release_at(consumers, "handle")
    await socket.send_json_to({"id": "1", **command})
    assert (await expect(socket, "ack", "error"))["type"] == answer


async def test_the_solver_answers_as_soon_as_verdicts_are_turned_on(
    driver, connect, watcher, save_and_hold
):
    await save(driver, hosting.configure_room, verdicts=False)
    socket = await connect(watcher[1])
    board = (await expect(socket, "state"))["board"]
    (await save_and_hold(hosting.configure_room, verdicts=True)).release_at(consumers, "handle")
    await socket.send_json_to({"type": "judge", "id": "1", "board": board})
    assert (await expect(socket, "ack", "error"))["type"] == "ack"
