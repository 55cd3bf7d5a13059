import asyncio
import threading
from itertools import islice
from types import SimpleNamespace

import pytest

from benchmarks.fanout.script import scripted_events
from games.actions.play.commands import Saved
from games.protocol.frames import State
from games.queries.verdicts.positions import StoredVerdict
from games.realtime.play import move_writer
from games.realtime.verdicts import pacing
from games.realtime.verdicts.follower import BoardFollower, SolverShare
from games.realtime.verdicts.pacing import Pacer


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, used=0)
    times = SimpleNamespace(monotonic=lambda: clock.now, process_time=lambda: clock.used)
    monkeypatch.setattr(pacing, "time", times)
    monkeypatch.setattr(move_writer, "time", times)
    return clock


async def passing_at_once(wait, callers):
    waits = [asyncio.create_task(wait()) for _ in range(callers)]
    for _ in range(4 * callers):
        await asyncio.sleep(0)
    passed = [wait.done() for wait in waits]
    for each in waits:
        each.cancel()
    return passed.count(True)


@pytest.mark.parametrize(("used", "turns", "idlers"), [(0.2, 4, 4), (0.9, 2, 0)])
async def test_only_a_busy_server_holds_callers_back(clock, used, turns, idlers):
    pacer = Pacer(bool, lambda: 0, per_second=0.001, burst=2)
    clock.now, clock.used = 1, used
    assert await passing_at_once(pacer.turn, 4) == turns
    assert await passing_at_once(pacer.idle, 4) == idlers


def test_the_server_is_busy_while_it_uses_most_of_a_core(clock):
    pacer = Pacer(bool, lambda: 0)
    clock.now, clock.used = 1, 0.9
    assert pacer.is_busy()
    clock.now, clock.used = 2, 1.1
    assert not pacer.is_busy()


async def test_the_server_is_busy_while_moves_wait_even_with_little_of_a_core(clock, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def slow_batch(_requests, _positions):
        begun.set()
        may_end.wait()
        return [Saved(2, None)]

    monkeypatch.setattr(move_writer, "play_batch", slow_batch)
    writer = move_writer.MoveWriter()
    pacer = Pacer(bool, writer.saving_time)
    saving = asyncio.create_task(writer.save(SimpleNamespace(room_id=1)))
    await asyncio.to_thread(begun.wait)
    clock.now, clock.used = 1, 0.2
    during = pacer.is_busy()
    clock.now = 1.9
    may_end.set()
    await saving
    clock.now = 2
    just_after = pacer.is_busy()
    clock.now = 3
    assert (during, just_after, pacer.is_busy()) == (True, True, False)


@pytest.mark.parametrize(("is_busy", "deeply_searched"), [(False, [1, 2]), (True, [2])])
async def test_a_busy_server_searches_deeply_only_the_position_on_show(is_busy, deeply_searched):
    first, second = (
        State.model_validate_json(event.state) for event in islice(scripted_events(), 2)
    )
    deep, done = [], asyncio.Event()

    async def solve(position, _asker, *, nearby, **how):
        if how["deep"]:
            deep.append(position.node)
        elif position.node == 1:
            follower.follow(second)
        return StoredVerdict(position.packed_board, "unknown")

    async def turn():
        pass

    def tell(state, _verdict):
        if state is second and 2 in deep:
            done.set()

    store = SimpleNamespace(solve=solve, pacer=SimpleNamespace(is_busy=lambda: is_busy, turn=turn))
    follower = BoardFollower(first, SolverShare(store, 1), tell, lambda: True)
    follower.resume()
    await done.wait()
    assert deep == deeply_searched
