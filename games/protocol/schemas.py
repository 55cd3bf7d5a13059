"""JSON Schemas of the socket, the record and challenges, generated from the models."""

import json
from functools import cache
from typing import Literal, TypeAlias

from pydantic import TypeAdapter

from games.notation.record_schema import Record
from games.protocol.challenges import Challenge, ChallengeListed, NewRound, RoundTable
from games.protocol.commands import ClientFrame
from games.protocol.frames import ServerFrame

SchemaName: TypeAlias = Literal["commands", "frames", "record", "challenges"]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


@cache
def schema_text(name: SchemaName) -> str:
    match name:
        case "commands":
            title, schema = "What a client sends", TypeAdapter(ClientFrame).json_schema()
        case "frames":
            title = "What the server sends"
            schema = TypeAdapter(ServerFrame).json_schema(mode="serialization")
        case "challenges":
            title = "A challenge, and what its routes take and give"
            parts = Challenge | ChallengeListed | NewRound | RoundTable
            schema = TypeAdapter(parts).json_schema(mode="serialization")
        case "record":
            title, schema = "A record of games", Record.model_json_schema()
    return json.dumps({"$schema": _DIALECT, **schema, "title": title}, indent=2) + "\n"
