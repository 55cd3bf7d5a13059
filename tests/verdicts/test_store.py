import asyncio

import pytest
from django.db import OperationalError

from games import rules
from games.queries.verdicts.positions import NodePosition, unsolved_positions
from games.realtime.verdicts import store as store_module
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore, long_reads
from tests.support.driver import RoomDriver

LIVE = Asker(Urgency.LIVE, "room")


@pytest.fixture
def deal(transactional_db):
    game = RoomDriver().game
    return NodePosition(game.id, 0, None, game.packed_board)


@pytest.fixture
async def store(deal):
    store = VerdictStore(saving_time=lambda: 0)
    yield store
    await store.stop()


def fail(*_):
    raise OperationalError("The database is away.")


async def test_the_next_position_is_solved_without_reading_the_database(deal, store, monkeypatch):
    await store.solve(deal, LIVE)
    monkeypatch.setattr(store_module, "stored_verdicts", fail)
    solution = await store.solve(deal._replace(node=1, parent=0), LIVE)
    assert solution.verdict == "winnable"


async def test_a_verdict_that_could_not_be_stored_is_stored_when_next_wanted(
    deal, store, monkeypatch
):
    with monkeypatch.context() as outage:
        outage.setattr(store_module, "store_verdicts", fail)
        await store.solve(deal, Asker(Urgency.REVIEW, deal.game))
        await store.flush()
    assert await long_reads.run(unsolved_positions, deal.game, -1, 10) == [deal]

    await store.solve(deal, Asker(Urgency.REVIEW, deal.game))
    await store.flush()
    assert await long_reads.run(unsolved_positions, deal.game, -1, 10) == []


async def test_a_quick_search_never_joins_a_deep_one_of_the_same_board(store):
    hard = rules.deal(11982).pack()
    deep = asyncio.create_task(store.judge.solve(hard, LIVE))
    assert (await store.judge.solve(hard, LIVE, deep=False)).verdict == "unknown"
    assert (await store.judge.solve(hard, LIVE, deep=False)).verdict == "unknown"
    assert not deep.done()
    deep.cancel()


async def test_those_who_ask_about_one_board_share_a_search(deal, store):
    asked = [store.judge.solve(deal.packed_board, LIVE._replace(owner=n)) for n in range(20)]
    first, *others = await asyncio.gather(*asked)
    assert all(other is first for other in others)
