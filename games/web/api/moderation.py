"""Reporting a chat line or a listed room to the site's operator."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from games.actions.moderation import reports
from games.limits import quotas
from games.protocol.values import LARGEST_SEQ
from games.queries.access import check_may_enter
from games.queries.rooms.reading import get_room
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.identity import caller
from games.web.links import client_address

router = Router(tags=["rooms"], by_alias=True)


class NewReport(RequestBody):
    line: Annotated[int, Field(ge=1, le=LARGEST_SEQ)] | None = Field(
        default=None, description="A chat line. If left out, the room itself is reported."
    )


@router.post("/rooms/{code}/reports", response={204: None, **PROBLEMS})
def report(request: HttpRequest, code: str, body: NewReport | None = None) -> Status[None]:
    """For anyone. Reporting the same thing again changes nothing."""
    room, person, address = get_room(code), caller(request), client_address(request)
    line = body.line if body else None
    if line:
        check_may_enter(room, person)
    quotas.spend("reports", address)
    reporter = person.id if person else quotas.network_of(address)
    if line:
        reports.report_line(room.id, line, reporter)
    else:
        reports.report_room(room.id, reporter)
    return Status(204, None)
