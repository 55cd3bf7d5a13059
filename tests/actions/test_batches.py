"""Commands of many rooms in one transaction, decided against the tips that a process holds."""

import random
import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.actions import clock, games, log, rooms
from games.actions.chat import offers, posting
from games.actions.hand_over import offering
from games.actions.play import Request, play_batch
from games.protocol.commands import _client_frame
from games.protocol.refusals import Refusal
from games.queries import tree
from games.queries.audit import find_fault
from games.rules import Move, legal_moves
from tests.actions.table import Table, guest

pytestmark = pytest.mark.django_db


def request(table, type, *, by=None, **fields):
    frame = {"type": type, "id": uuid.uuid4().hex, "seq": table.state.seq} | fields
    return Request(table.id, by or table.host, _client_frame.validate_python(frame))


def move(table, word="6Sa", **fields):
    return request(table, "move", card=word[:2], to=word[2], **fields)


def results(requests, tips):
    outcomes = play_batch(requests, tips)
    return [each.code if isinstance(each, Refusal) else each and each.seq for each in outcomes]


def test_a_refused_command_changes_nothing_and_fails_no_other():
    tables, tips = [Table() for _ in range(7)], {}
    first = [move(table) for table in tables]
    assert results(first, tips) == [2] * 7
    good, stale, illegal, foreign, resent, gone, dealing = tables
    batch = [
        move(good, "9Cb"),
        move(stale, "9Cb", seq=1),
        move(illegal, "KSh"),
        move(foreign, "9Cb", by=guest()),
        first[4],
        move(gone, "9Cb"),
        request(dealing, "deal", deal=2),
    ]
    rooms.delete_room(gone.id, gone.host)

    assert results(batch, tips) == [3, "stale", "illegal_move", "forbidden", 2, None, 3]
    assert (good.state.board.cells[1], dealing.state.deal) == ("9C", 2)
    refused = [stale, illegal, foreign, resent]
    assert results([move(table, "9Cb") for table in refused], tips) == [3] * 4


def test_a_batch_of_plain_moves_takes_as_many_queries_as_one_move():
    def queries(count):
        tables, tips = [Table() for _ in range(count)], {}
        play_batch([move(table) for table in tables], tips)
        batch = [move(table, "9Cb") for table in tables]
        with CaptureQueriesContext(connection) as captured:
            assert results(batch, tips) == [3] * count
        return len(captured)

    assert queries(12) == queries(1)


def test_a_hand_over_or_a_deletion_outdates_the_tip_that_is_held():
    handed, emptied, heir, tips = Table(), Table(), guest(), {}
    play_batch([move(handed), move(emptied)], tips)
    batch = [move(handed, "9Cb"), move(emptied, "9Cb")]

    offering.offer_room(handed.id, handed.host, heir.id)
    offering.answer_room_offer(handed.id, heir, accept=True)
    games.delete_game(emptied.game.id, emptied.host)

    assert results(batch, tips) == ["forbidden", "stale"]
    assert results([move(handed, "9Cb", by=heir)], tips) == [3]
    assert (handed.game.host_id, handed.state.assisted) == (heir.id, True)


def test_a_batch_that_fails_saves_nothing_and_can_be_sent_again(monkeypatch):
    tables, tips = [Table(), Table()], {}
    play_batch([move(table) for table in tables], tips)
    batch = [move(table, "9Cb") for table in tables]
    with monkeypatch.context() as patch:
        patch.setattr(log, "state_after", lambda event: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            play_batch(batch, tips)

    assert [table.state.seq for table in tables] == [2, 2]
    assert results(batch, tips) == [3, 3]


def test_held_tips_give_the_states_that_a_fresh_reading_gives(monkeypatch):
    monkeypatch.setattr(tree, "MAX_REMEMBERED_NODES", 3)
    chance, tables, watcher = random.Random(5), [Table(deal=n) for n in (1, 2, 3)], guest()
    # Each process has tips of its own, which the other's commands outdate.
    processes = [{}, {}]

    def choose(table):
        moves = legal_moves(table.game.board)
        if moves and chance.random() < 0.1:
            offers.suggest(table.id, watcher, table.state.seq, [Move(moves[0].card, moves[0].to)])
        elif chance.random() < 0.1:
            clock.set_clock(table.id, table.host, running=False)
            posting.say(table.id, watcher, "Hello")
        kind = chance.choices(["move", "undo", "redo", "jump", "deal"], [12, 5, 3, 2, 0.5])[0]
        if kind == "move" and moves:
            chosen = chance.choice(moves[:3])
            return move(table, chosen.card + chosen.to)
        if kind == "jump":
            return request(table, kind, node=chance.randrange(table.game.nodes))
        return request(table, "undo" if kind == "move" else kind)

    saved = 0
    for _ in range(50):
        outcomes = play_batch([choose(table) for table in tables], processes[chance.random() < 0.2])
        for table, outcome in zip(tables, outcomes, strict=True):
            if isinstance(outcome, Refusal):
                assert outcome.code == "illegal_move"
            else:
                saved += 1
                assert outcome.change.state == table.state
    assert saved > 100
    assert [find_fault(table.game) for table in tables] == [None] * 3
