"""Every intended difference between a release's fixtures and today. No fixture is ever edited.

Each entry quotes a few words of the line in CHANGELOG.md that tells users of it.
"""

import json
import re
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


class RemovedArgument(NamedTuple):
    changelog: str
    function: str
    argument: str


ARGUMENTS = [RemovedArgument("`only_freecell`", "games.notation.write_record", "only_freecell")]

ANSWERS: list[ChangedAnswer] = [
    ChangedAnswer("Records are written as version 2", "freecell-live-record", {"version": 2}),
    # The next steps ask for `variant=all`, and so hold what these lists are today.
    ChangedAnswer("Lists give every variant", r"0.2/play.jsonl:(538|539):", {"games": ANYTHING}),
]

COLUMNS: list[ChangedColumn] = []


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
