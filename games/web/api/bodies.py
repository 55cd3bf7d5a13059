"""Reading and writing JSON bodies."""

import json

from django.http import HttpRequest
from ninja.parser import Parser
from ninja.renderers import JSONRenderer
from ninja.types import DictStrAny
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json


class RequestBody(BaseModel):
    """A request's body. A value of the wrong type is refused, never converted."""

    model_config = ConfigDict(strict=True)


class ObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> DictStrAny:
        body = json.loads(request.body)
        if not isinstance(body, dict):
            raise TypeError("not an object")
        return body


class ProtocolRenderer(JSONRenderer):
    """Writes values exactly as sockets do. Django's encoder would cut times to milliseconds."""

    def render(self, request: HttpRequest, data: object, *, response_status: int) -> bytes:
        return to_json(data)
