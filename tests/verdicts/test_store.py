import pytest
from django.db import OperationalError

from games.queries.solver.findings import NodePosition
from games.realtime.verdicts import store as store_module
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore
from tests.support.driver import RoomDriver


@pytest.fixture
def deal(transactional_db):
    game = RoomDriver().game
    return NodePosition(game.id, 0, None, game.packed_board)


@pytest.fixture
async def store(deal):
    store = VerdictStore()
    yield store
    await store.stop()


def fail(*_):
    raise OperationalError("The database is away.")


async def test_the_next_position_is_solved_without_reading_the_database(deal, store, monkeypatch):
    await store.solve(deal, Urgency.LIVE, "room")
    monkeypatch.setattr(store_module, "stored_solutions", fail)
    solution = await store.solve(deal._replace(node=1, parent=0), Urgency.LIVE, "room")
    assert solution.verdict == "winnable"


async def test_a_solution_that_could_not_be_stored_is_stored_when_next_wanted(
    deal, store, monkeypatch
):
    with monkeypatch.context() as outage:
        outage.setattr(store_module, "store_findings", fail)
        await store.solve(deal, Urgency.REVIEW, deal.game)
        await store.flush()
    assert await store.unsolved(deal.game, after=-1) == [deal]

    await store.solve(deal, Urgency.REVIEW, deal.game)
    await store.flush()
    assert await store.unsolved(deal.game, after=-1) == []


async def test_a_live_board_that_nobody_waits_for_any_more_is_not_solved(deal, store):
    await store.solve(deal, Urgency.LIVE, "room")
    left, newest = (deal._replace(node=node, parent=0) for node in (1, 2))
    store.solve(left, Urgency.LIVE, "room").cancel()
    await store.solve(newest, Urgency.LIVE, "another room")
    assert await store.look_up(deal.game, 1) == [None]
