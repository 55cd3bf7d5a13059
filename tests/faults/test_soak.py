"""The soak's audit finds the faults that it is meant to count."""

from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import psycopg

from benchmarks.fanout.clients.sockets import ClientLoop
from benchmarks.soak.__main__ import Soak
from benchmarks.soak.audit import (
    DOUBLED,
    LOST,
    VOTE_NEVER,
    VOTE_TWICE,
    VOTE_WRONG,
    WRONG_BOARD,
    WRONG_RESULT,
    audit,
    audit_contests,
)
from benchmarks.soak.contests import MAJORITY, MINORITY, Contests
from tests.races.contest import QUICK_RACES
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


def test_planted_faults_in_votes_races_and_challenges_are_each_counted(start_server, postgres_url):
    server = start_server(env={"DATABASE_URL": postgres_url} | QUICK_RACES)
    contests = Contests(server.url, seed=0)
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda play: play(Random(0)), contests.kinds))
    [vote], [race], [challenge] = contests.votes, contests.races, contests.challenges

    def found(statement=None, *values):
        if statement:
            with psycopg.connect(postgres_url) as database:
                database.execute(statement, values)
        return +audit_contests(postgres_url, contests)

    assert found() == {}

    race.results[0]["time"] += 1
    race.watched.popitem()
    challenge.results[-1]["place"] = 1
    del challenge.results[0]
    challenge.acknowledged[challenge.results[0]["person"]] -= 1
    faults = found()
    assert faults.pop(WRONG_RESULT) >= 3
    assert faults == {WRONG_BOARD: 1, DOUBLED: 1}

    contests.races, contests.challenges = [], []
    vote.winners = [MINORITY]
    assert found() == {VOTE_WRONG: 1}
    vote.winners = [MINORITY, MAJORITY]
    game = vote.watched["game"]
    again = """
        INSERT INTO games_event (game_id, seq, kind, at, node, opens_node, moves, clock, advised,
            packed_steps, packed_board)
        SELECT game_id, 3, kind, at, node, false, moves, clock, advised, packed_steps, packed_board
        FROM games_event WHERE game_id = %s AND seq = 2
    """
    assert found(again, game) == {VOTE_TWICE: 1, WRONG_BOARD: 1}
    found("UPDATE games_room SET event_id = NULL")
    never = "DELETE FROM games_event WHERE game_id = %s AND seq > 1"
    assert found(never, game) == {VOTE_NEVER: 1, WRONG_BOARD: 1}
