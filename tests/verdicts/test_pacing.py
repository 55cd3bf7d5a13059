import asyncio
from types import SimpleNamespace

from games.realtime.verdicts import pacing
from games.realtime.verdicts.pacing import Load, Pacer


async def passing_at_once(pacer, callers):
    waits = [asyncio.create_task(pacer.wait()) for _ in range(callers)]
    for _ in range(4 * callers):
        await asyncio.sleep(0)
    passed = [wait.done() for wait in waits]
    for wait in waits:
        wait.cancel()
    return passed


async def test_only_a_busy_server_holds_back_the_callers_after_a_burst():
    for is_high, passed in [(False, [True] * 4), (True, [True, True, False, False])]:
        pacer = Pacer(SimpleNamespace(is_high=is_high.__bool__), per_second=0.001, burst=2)
        assert await passing_at_once(pacer, 4) == passed


def test_the_load_is_high_while_the_process_uses_most_of_a_core(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now, process_time=lambda: used)
    monkeypatch.setattr(pacing, "time", clock)
    now = used = 0
    load = Load()
    now, used = 1, 0.9
    assert load.is_high()
    now, used = 2, 1.1
    assert not load.is_high()
