"""The JSON Schemas of the socket, the record and challenges."""

from django.http import HttpRequest, HttpResponse
from ninja import Router

from games.protocol.schemas import SchemaName, schema_text
from games.web.api.errors import PROBLEMS

router = Router(tags=["schemas"])


@router.get("/schemas/{name}.json", response={200: dict, **PROBLEMS})
def show_schema(request: HttpRequest, name: SchemaName) -> HttpResponse:
    """The JSON Schema of the socket's commands, of its frames, of the record, or of challenges."""
    return HttpResponse(schema_text(name), content_type="application/json")
