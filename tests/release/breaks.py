"""Every intended difference between a release's fixtures and today. No fixture is ever edited.

Each entry quotes a few words of the line in CHANGELOG.md that tells users of it.
"""

import json
import re
from datetime import datetime, timedelta
from typing import NamedTuple

ANYTHING = "<anything>"


class ChangedAnswer(NamedTuple):
    changelog: str
    steps: str
    """A regular expression, searched for in each step as `0.2/play.jsonl:12: {"request": ...`."""
    now: dict | None
    """Today's value for each of these fields, at any depth, or None if the step is gone.

    A value may be ANYTHING, or a function of the recorded value.
    """


class ChangedColumn(NamedTuple):
    changelog: str
    column: str
    """As `table.column`."""
    now: str
    """An SQL expression that gives the migrated value from the released row."""
    needs: str = ""
    """Another `table.column`, without which a release is not affected."""


class RemovedArgument(NamedTuple):
    changelog: str
    function: str
    argument: str


def _timed_by_the_server(events):
    """A record's events, each with the milliseconds since the deal as its clock."""
    dealt = datetime.fromisoformat(events[0][2])
    return [
        [kind, node, at, (datetime.fromisoformat(at) - dealt) // timedelta(milliseconds=1), *rest]
        for kind, node, at, _clock, *rest in events
    ]


ARGUMENTS = [RemovedArgument("`only_freecell`", "games.notation.write_record", "only_freecell")]

ANSWERS: list[ChangedAnswer] = [
    ChangedAnswer("Records are written as version 2", "freecell-live-record", {"version": 2}),
    # The next steps ask for `variant=all`, and so hold what these lists are today.
    ChangedAnswer("Lists give every variant", r"0.2/play.jsonl:(538|539):", {"games": ANYTHING}),
    ChangedAnswer("off at first", '"share_chat"', {"share_chat": False}),
    ChangedAnswer("off at first", r'stored.*"GET /api/games/\w+/chat", "answer"', {"lines": []}),
    ChangedAnswer("timed again", r"^0.2/stored.jsonl:(33|34|37|38|65|66):", {"clock": ANYTHING}),
    ChangedAnswer(
        "timed again", r"^0.2/stored.jsonl:(36|40|68):", {"events": _timed_by_the_server}
    ),
    ChangedAnswer("A review that was finished", r"^0.[12]/stored.jsonl:31:", {"done": False}),
    ChangedAnswer("has one time", r"^0.2/stored.jsonl:(3|5|97|102):", {"live_clock": ANYTHING}),
]


def _server_time(moment, dealt):
    """SQL for the milliseconds between two of SQLite's stored times."""
    exact = "(strftime('%s', substr({0}, 1, 19)) * 1000000 + CAST(substr({0}, 21) AS INTEGER))"
    return f"({exact.format(moment)} - {exact.format(dealt)}) / 1000"


_COMPARED = "coalesce(race_id, daily, rival_id) IS NOT NULL"


COLUMNS: list[ChangedColumn] = [
    ChangedColumn("off at first", "games_game.share_chat", "0"),
    ChangedColumn(
        "timed again",
        "games_event.clock",
        f"coalesce((SELECT {_server_time('at', 'created_at')} FROM games_game"
        f" WHERE id = game_id AND seq > first_seq AND {_COMPARED}), clock)",
        needs="games_game.race_id",
    ),
    ChangedColumn(
        "timed again",
        "games_game.clock",
        "coalesce((SELECT clock FROM games_event"
        f" WHERE game_id = games_game.id AND seq = last_seq AND {_COMPARED}), clock)",
        needs="games_game.race_id",
    ),
]


def amended(place, line):
    """Returns a recorded step as it should go today, or None if it is gone."""
    step = json.loads(line)
    for change in ANSWERS:
        if re.search(change.steps, f"{place}: {line}"):
            if change.now is None:
                return None
            step = _with_fields(step, change.now)
    return step


def _with_fields(value, fields):
    if isinstance(value, list):
        return [_with_fields(item, fields) for item in value]
    if not isinstance(value, dict):
        return value
    changed = {name: _with_fields(item, fields) for name, item in value.items()}
    for name in fields.keys() & value.keys():
        changed[name] = fields[name](changed[name]) if callable(fields[name]) else fields[name]
    return changed
