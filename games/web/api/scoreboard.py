"""The route that lists what a room has played."""

from django.http import HttpRequest
from ninja import Router

from games.protocol.scoreboard import Scoreboard
from games.protocol.values import ALL_VARIANTS, VariantFilter
from games.queries.scoreboard import scoreboard_of
from games.web.api.errors import PROBLEMS
from games.web.api.rooms import room_for_caller
from games.web.identity import caller
from games.web.races import settle_due_races

router = Router(by_alias=True)


@router.get("/rooms/{code}/games", response={200: Scoreboard, **PROBLEMS}, tags=["rooms"])
def list_room_games(
    request: HttpRequest, code: str, variant: VariantFilter = ALL_VARIANTS
) -> Scoreboard:
    """Those since the link was last replaced, with each person's wins."""
    room, person = room_for_caller(request, code), caller(request)
    settle_due_races()
    return scoreboard_of(room, variant, person.id if person else None)
