"""The soak's audit finds the faults that it is meant to count."""

from argparse import Namespace
from contextlib import closing

import psycopg

from benchmarks.fanout.clients.sockets import ClientLoop
from benchmarks.soak.__main__ import Soak
from benchmarks.soak.audit import DOUBLED, LOST, WRONG_BOARD, audit
from tests.support.waiting import PATIENCE


def test_a_planted_loss_double_and_wrong_board_are_each_counted(start_server, postgres_url):
    server = start_server(env={"DATABASE_URL": postgres_url})
    with closing(ClientLoop()) as loop:
        soak = Soak(server, loop, Namespace(seed=0, rooms=1))
        soak.play(10, PATIENCE)
        soak.settle()
    assert soak.totals.acknowledged == 10
    assert audit(postgres_url, soak.rooms).total() == 0

    [(host, watchers)] = soak.rooms.items()
    with psycopg.connect(postgres_url) as database:
        database.execute("DELETE FROM games_event WHERE seq = 5")
    # The last stored event is now one that no command accounts for.
    host.sent = host.acknowledged = host.sent - 1
    watchers[0].board = host.script.board(1)
    assert audit(postgres_url, soak.rooms) == {LOST: 1, DOUBLED: 1, WRONG_BOARD: 1}
