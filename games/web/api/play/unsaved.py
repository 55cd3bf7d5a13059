"""Saving the moves that a player made offline."""

from contextlib import suppress

from django.http import HttpRequest
from ninja import Router

from games.actions.play.unsaved import save_unsaved
from games.languages import translate
from games.limits import quotas
from games.protocol.play import SavedMoves, Unsaved
from games.protocol.refusals import Refusal
from games.web.api.errors import PROBLEMS
from games.web.identity import caller_for_write, known_caller
from games.web.links import client_address
from games.web.lookups import game_for_caller

router = Router(tags=["players"], by_alias=True)


@router.post("/me/unsaved", response={200: SavedMoves, **PROBLEMS})
def save_unsaved_moves(request: HttpRequest, body: Unsaved) -> SavedMoves:
    """Saves queued commands even if their room has moved on, changed hands or gone.

    Sending them again changes nothing. They count against the quotas of imports.
    """
    known_caller(request)
    address, known = client_address(request), []
    for game_id in body.games:
        with suppress(Refusal):
            known.append(game_for_caller(request, game_id))
    quotas.spend("imports", address)
    saved = save_unsaved(
        caller_for_write(request),
        body,
        known,
        spend=lambda events: quotas.spend("imported_events", address, events),
    )
    return saved.model_copy(update={"message": translate(saved.message)})
