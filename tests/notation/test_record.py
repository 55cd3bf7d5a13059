import json
from dataclasses import replace

import pytest

from games.notation import Bounds, Unreadable, find_games, write_record
from tests.notation.games import read_all, read_one, wander

TIME = "2026-03-01T20:00:00Z"


def record():
    log = read_one("#1\n6a 6b 6h").log
    at = wander(0, 1).events[0].at
    return json.loads(
        "".join(write_record([replace(log, events=[replace(e, at=at) for e in log.events])] * 2))
    )


def test_an_event_is_its_kind_node_time_clock_advice_and_steps():
    assert record()["games"][0]["events"][:2] == [
        ["deal", 0, TIME, 0, False],
        ["move", 1, TIME, 0, False, "6a:3D"],
    ]


def test_the_longest_game_fits_the_largest_file():
    log = wander(5, Bounds().events, number=11982)
    assert len(log.events) == 10_000
    assert read_one("".join(write_record([log]))).log == log


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (["move", 2, TIME, 0, False, "1h:6S"], "Event 3: the 6♠ cannot go home before the 5♠."),
        (["move", 2, TIME, 0, False, "6b:2C 1h:6S"], "Event 3: the rules move other cards"),
        (["move", 7, TIME, 0, False, "6b:2C"], "Event 3: this move arrives at node 2, not 7."),
        (["move", 2, TIME, 0, False], "Event 3: this move moves no card."),
        (["redo", 2, TIME, 0, False], "Event 3: there is nothing to redo."),
        (["jump", 9, TIME, 0, False], "Event 3: this game has not been in that position."),
        (["deal", 0, TIME, 0, False], "Event 3: a game is dealt only once."),
        (["move", 2, "noon", 0, False, "6b:2C"], "Event 3, `at`: "),
        (["move", 2, "0001-01-01T00:00:00+09:00", 0, False, "6b:2C"], "Event 3, `at`: "),
        (["move", 2, TIME, -1, False, "6b:2C"], "Event 3, `clock`: "),
        (["move", 2, TIME, 0, False, "6b:ZZ"], "Event 3, `steps`: "),
    ],
)
def test_a_changed_event_is_refused_and_the_next_game_is_still_read(event, message):
    changed = record()
    changed["games"][0]["events"][2] = event
    refused, good = read_all(json.dumps(changed))
    assert (refused.deal, good.log.deal) == (1, 1)
    assert refused.message.startswith(message)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("deal", 2, "`start` is not deal 2"),
        ("status", "won", "says that it is won, but it is unfinished"),
        ("variant", "spider", "`variant`"),
        ("events", [], "`events`"),
        ("events", [["undo", 0, TIME, 0, False]], "starts with its deal"),
        ("events", [["deal", 0, TIME, 0, False]], "do not lead to its `board`"),
        ("start", {"columns": [], "cells": [], "foundations": {}}, "a board has 8 columns"),
    ],
)
def test_what_a_record_claims_is_checked(field, value, message):
    changed = record()
    changed["games"][0][field] = value
    assert message in read_all(json.dumps(changed))[0].message


def test_a_record_with_too_many_events_is_refused():
    assert read_all(json.dumps(record()), bounds=Bounds(events=3))[0].error == "limit_reached"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(record() | {"version": 3}), "version `3`; this server reads 1 and 2"),
        ("Saved:\n" + json.dumps(record())[:-40], "Line 2: this file is cut short"),
        ('{"rows": []}', "not a record or a board"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=["version", "cut short", "other JSON", "deep"],
)
def test_json_that_is_no_record_of_ours_is_refused_whole(text, message):
    with pytest.raises(Unreadable, match=message):
        find_games(text.encode())


def test_a_record_survives_notepad_and_a_chat_app():
    text = f"My game:\r\n```json\r\n{json.dumps(record(), indent=2)}\r\n```\r\n"
    assert read_all(text.encode("utf-16")) == read_all(json.dumps(record()))
