"""Commands of many rooms in one transaction, decided against the positions in memory."""

import json
import random
import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.actions.chat import posting
from games.actions.play import clock, log, saved_games
from games.actions.play.commands import Request, play_batch
from games.actions.rooms import hand_over, hosting
from games.protocol.commands import read_command
from games.protocol.refusals import Refusal
from games.queries.play import tree
from games.queries.play.audit import find_fault
from games.rules import legal_moves
from tests.support.driver import RoomDriver, guest

pytestmark = pytest.mark.django_db


def request(driver, type, *, by=None, **fields):
    frame = {"type": type, "id": uuid.uuid4().hex, "seq": driver.state.seq} | fields
    return Request(driver.id, by or driver.host, read_command(json.dumps(frame)))


def move(driver, word="6Sa", **fields):
    return request(driver, "move", card=word[:2], to=word[2], **fields)


def results(requests, positions):
    outcomes = play_batch(requests, positions)
    return [each.code if isinstance(each, Refusal) else each and each.seq for each in outcomes]


def test_a_refused_command_changes_nothing_and_fails_no_other():
    drivers, positions = [RoomDriver() for _ in range(7)], {}
    first = [move(driver) for driver in drivers]
    assert results(first, positions) == [2] * 7
    good, stale, illegal, foreign, resent, gone, dealing = drivers
    batch = [
        move(good, "9Cb"),
        move(stale, "9Cb", seq=1),
        move(illegal, "KSh"),
        move(foreign, "9Cb", by=guest()),
        first[4],
        move(gone, "9Cb"),
        request(dealing, "deal", deal=2),
    ]
    hosting.delete_room(gone.id, gone.host)

    assert results(batch, positions) == [3, "stale", "illegal_move", "forbidden", 2, None, 3]
    assert (good.state.board.cells[1], dealing.state.deal) == ("9C", 2)
    refused = [stale, illegal, foreign, resent]
    assert results([move(driver, "9Cb") for driver in refused], positions) == [3] * 4


def test_a_batch_of_plain_moves_takes_as_many_queries_as_one_move():
    def queries(count):
        drivers, positions = [RoomDriver() for _ in range(count)], {}
        play_batch([move(driver) for driver in drivers], positions)
        batch = [move(driver, "9Cb") for driver in drivers]
        with CaptureQueriesContext(connection) as captured:
            assert results(batch, positions) == [3] * count
        return len(captured)

    assert queries(12) == queries(1)


def test_a_hand_over_or_a_deletion_outdates_the_position_that_is_held():
    handed, emptied, heir, positions = RoomDriver(), RoomDriver(), guest(), {}
    play_batch([move(handed), move(emptied)], positions)
    batch = [move(handed, "9Cb"), move(emptied, "9Cb")]

    hand_over.offer_room(handed.id, handed.host, heir.id)
    hand_over.answer_room_offer(handed.id, heir, accept=True)
    saved_games.delete_game(emptied.game.id, emptied.host)

    assert results(batch, positions) == ["forbidden", "stale"]
    assert results([move(handed, "9Cb", by=heir)], positions) == [3]
    assert (handed.game.host_id, handed.state.assisted) == (heir.id, True)


def test_a_batch_that_fails_saves_nothing_and_can_be_sent_again(monkeypatch):
    drivers, positions = [RoomDriver(), RoomDriver()], {}
    play_batch([move(driver) for driver in drivers], positions)
    batch = [move(driver, "9Cb") for driver in drivers]
    with monkeypatch.context() as patch:
        patch.setattr(log, "state_after", lambda event: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            play_batch(batch, positions)

    assert [driver.state.seq for driver in drivers] == [2, 2]
    assert results(batch, positions) == [3, 3]


def test_held_positions_give_the_states_that_a_fresh_reading_gives(monkeypatch):
    monkeypatch.setattr(tree, "MAX_REMEMBERED_NODES", 3)
    chance, drivers, watcher = random.Random(5), [RoomDriver(deal=n) for n in (1, 2, 3)], guest()
    # Each process has positions of its own, which the other's commands outdate.
    processes = [{}, {}]

    def choose(driver):
        moves = legal_moves(driver.game.board)
        if moves and chance.random() < 0.1:
            driver.suggest(moves[0].card + moves[0].to, watcher)
        elif chance.random() < 0.1:
            clock.set_clock(driver.id, driver.host, running=False)
            posting.say(driver.id, watcher, "Hello")
        kind = chance.choices(["move", "undo", "redo", "jump", "deal"], [12, 5, 3, 2, 0.5])[0]
        if kind == "move" and moves:
            chosen = chance.choice(moves[:3])
            return move(driver, chosen.card + chosen.to)
        if kind == "jump":
            return request(driver, kind, node=chance.randrange(driver.game.nodes))
        return request(driver, "undo" if kind == "move" else kind)

    saved = 0
    for _ in range(50):
        outcomes = play_batch(
            [choose(driver) for driver in drivers], processes[chance.random() < 0.2]
        )
        for driver, outcome in zip(drivers, outcomes, strict=True):
            if isinstance(outcome, Refusal):
                assert outcome.code == "illegal_move"
            else:
                saved += 1
                assert outcome.change.state == driver.state
    assert saved > 100
    assert [find_fault(driver.game) for driver in drivers] == [None] * 3
