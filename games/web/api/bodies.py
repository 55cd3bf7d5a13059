"""What the routes' bodies have in common."""

import json

from django.http import HttpRequest
from ninja.parser import Parser
from ninja.types import DictStrAny
from pydantic import BaseModel, ConfigDict


class Given(BaseModel):
    """A request's body. A value of the wrong type is refused, never converted."""

    model_config = ConfigDict(strict=True)


class ObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> DictStrAny:
        body = json.loads(request.body)
        if not isinstance(body, dict):
            raise TypeError("not an object")
        return body
