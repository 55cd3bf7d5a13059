import json
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

from games.notation import write_record
from games.protocol.schemas import SchemaName, schema_text
from scripts.write_schemas import FOLDER
from tests.notation.games import wander


def validator(name):
    return Draft202012Validator(json.loads((FOLDER / f"{name}.json").read_text()))


@pytest.mark.parametrize("name", get_args(SchemaName))
def test_the_schemas_in_the_docs_are_the_current_ones_and_are_served(server, name):
    kept = (FOLDER / f"{name}.json").read_text()
    assert kept == schema_text(name), "Run: python -m scripts.write_schemas"
    assert server.http.get(f"/api/schemas/{name}.json").text == kept
    Draft202012Validator.check_schema(json.loads(kept))


def test_the_frames_and_commands_of_a_real_evening_fit_the_schemas(server):
    code = (owner := server.player()).create_room(deal=1)["code"]
    host, watcher = owner.join(code), server.player().join(code)
    evening = [
        (watcher, {"type": "chat", "text": "Hello"}, "chat"),
        (watcher, {"type": "react", "reaction": "clap"}, "reactions"),
        (
            watcher,
            {"type": "suggest", "seq": 1, "moves": [{"card": "6S", "to": "a"}]},
            "suggestion",
        ),
        (host, {"type": "hold", "card": "6S"}, "hold"),
        (host, {"type": "move", "seq": 1, "card": "6S", "to": "a", "clock": 0}, "state"),
        (host, {"type": "undo", "seq": 2}, "state"),
        (host, {"type": "clear_chat"}, "chat_cleared"),
    ]
    for socket, command, effect in evening:
        validator("commands").validate(command | {"id": "1"})
        assert socket.command(**command)["type"] == "ack"
        watcher.expect(effect)
    assert host.command("undo", seq=3)["type"] == "error"

    frames = validator("frames")
    for frame in host.frames + watcher.frames:
        frames.validate(frame)
    assert not frames.is_valid(host.state | {"seq": "3"})
    assert not validator("commands").is_valid({"type": "undo", "id": "1"})


def test_a_record_fits_its_schema():
    record = json.loads("".join(write_record([wander(1, 80)])))
    validator("record").validate(record)
    record["games"][0]["events"][1][0] = "shuffle"
    assert not validator("record").is_valid(record)
