"""The bound on what a race sends to a watcher."""

import asyncio
from itertools import islice
from types import SimpleNamespace

from benchmarks.fanout.script import scripted_events
from games.protocol.frames import State
from games.queries.races.snapshot import Table
from games.realtime.races.table_feed import BOARDS, TableFeed
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connections
from tests.realtime.test_delivery import connect

STATES = [State.model_validate_json(event.state) for event in islice(scripted_events(), 20)]


def watched_race(racers):
    connections = Connections()
    audience = SimpleNamespace(
        connections=connections,
        broadcast=Broadcast(connections),
        pause_seconds=lambda: 0,
        snapshot=SimpleNamespace(room_id=0, info=SimpleNamespace(verdicts=False)),
    )
    feed = TableFeed(audience, store=None)
    feed.replace("race", [Table(key, f"{key:016x}", STATES[0]) for key in range(racers)])
    feed.reveal()
    return feed, connect(connections)


async def play(feed, keys, states):
    for state in states:
        for key in keys:
            feed.show(key, state)
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})


def seqs(watcher):
    return [frame["state"]["seq"] for frame in watcher.frames]


async def test_past_its_burst_a_race_sends_only_the_newest_board_of_each_table():
    for racers, sent in [(2, 2 * STATES), (32, 32 * STATES[-1:])]:
        assert (racers * len(STATES) > BOARDS.burst) == (racers == 32)
        feed, watcher = watched_race(racers)
        await play(feed, range(racers), STATES)
        assert seqs(watcher) == [state.seq for state in sent]


async def test_a_watcher_who_falls_behind_skips_boards_but_not_the_last_of_any_table():
    feed, watcher = watched_race(2)
    watcher.full = True
    await play(feed, [], [])
    await play(feed, [0, 1], STATES[1:5])
    await play(feed, [1], STATES[5:])
    watcher.full = False
    watcher.drained()
    assert seqs(watcher) == [STATES[0].seq, STATES[0].seq, STATES[4].seq, STATES[-1].seq]
