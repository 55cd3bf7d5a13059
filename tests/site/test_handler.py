"""The handler in this process, where a test can see to it that every slot is taken."""

import asyncio
import threading

import httpx
import pytest

from freecell_site.handler import GatedHandler
from games.limits.gate import RequestGate
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def gate():
    return RequestGate(slots=1, slot_seconds=3600)


@pytest.fixture
def http(gate):
    transport = httpx.ASGITransport(GatedHandler(gate))
    return httpx.AsyncClient(transport=transport, base_url="http://localhost")


async def test_health_answers_while_pages_wait(gate, http):
    end = threading.Event()
    holder = asyncio.create_task(gate.run(lambda: end.wait(PATIENCE)))
    page = asyncio.create_task(http.get("/rules/"))
    assert (await http.get("/healthz")).status_code == 200
    assert not page.done()
    end.set()
    assert await holder
    assert (await page).status_code == 200


async def test_a_client_that_is_slow_to_send_its_body_holds_no_slot(http):
    sending, served = asyncio.Event(), asyncio.Event()

    async def body():
        yield b"{"
        sending.set()
        await served.wait()
        yield b"}"

    slow = asyncio.create_task(http.post("/api/players", content=body()))
    await sending.wait()
    assert (await asyncio.wait_for(http.get("/rules/"), PATIENCE)).status_code == 200
    served.set()
    assert (await slow).status_code == 201
