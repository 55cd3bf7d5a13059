import asyncio
import threading

import pytest

from games.limits.gate import RequestGate, leave_gate
from tests.support.waiting import PATIENCE

NEVER = 3600


class Work:
    """Runs until it is told to end."""

    def __init__(self, first=lambda: None):
        self.first, self.began, self.end = first, threading.Event(), threading.Event()

    def __call__(self):
        self.first()
        self.began.set()
        assert self.end.wait(PATIENCE)


async def begun(gate, work):
    task = asyncio.create_task(gate.run(work))
    assert await asyncio.to_thread(work.began.wait, PATIENCE)
    return task


async def test_requests_wait_for_a_slot_and_run_in_order_of_arrival():
    gate, first, ran = RequestGate(slots=1, slot_seconds=NEVER), Work(), []
    holder = await begun(gate, first)
    waiting = asyncio.gather(
        *(gate.run(lambda n=n: ran.append((n, first.end.is_set()))) for n in range(20))
    )
    await asyncio.to_thread(lambda: None)  # Each has now had its chance to start.
    first.end.set()
    await asyncio.gather(holder, waiting)
    assert ran == [(n, True) for n in range(20)]


@pytest.mark.parametrize(
    ("first", "seconds"), [(leave_gate, NEVER), (lambda: None, 0.01)], ids=["leaves", "hangs"]
)
async def test_a_request_that_waits_for_something_else_gives_up_its_slot(first, seconds):
    gate, work = RequestGate(slots=1, slot_seconds=seconds), Work(first)
    holder = await begun(gate, work)
    await gate.run(work.end.set)
    await holder


async def test_a_request_that_fails_or_is_cancelled_frees_its_slot():
    gate, work = RequestGate(slots=1, slot_seconds=NEVER), Work()
    with pytest.raises(ZeroDivisionError):
        await gate.run(lambda: 1 / 0)
    holder = await begun(gate, work)
    waiter = asyncio.create_task(gate.run(lambda: pytest.fail("It was cancelled.")))
    await asyncio.to_thread(lambda: None)
    waiter.cancel()
    holder.cancel()
    work.end.set()
    assert await asyncio.wait_for(gate.run(lambda: "served"), PATIENCE) == "served"
