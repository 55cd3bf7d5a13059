"""The route that reviews a game."""

from django.http import HttpRequest, HttpResponse
from ninja import Router

from games.actions.findings import start_review
from games.actions.verdicts.assistance import show_review
from games.limits import quotas
from games.protocol.verdicts import Review
from games.queries.access import check_may_review
from games.queries.solver.reviews import is_started
from games.realtime import from_sync
from games.web.api.errors import PROBLEMS
from games.web.identity import caller
from games.web.links import client_address
from games.web.lookups import game_for_caller
from games.web.review_cache import encoded_review

router = Router(tags=["games"], by_alias=True)


@router.get("/games/{game_id}/review", response={200: Review, **PROBLEMS})
def review_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Asking starts the review; ask again until `done`. Only starting one is rate-limited.

    A host who asks about their own game in play marks it as assisted. While its room has
    verdicts off, nobody else may ask.
    """
    game, reader = game_for_caller(request, game_id), caller(request)
    check_may_review(game, reader)
    review = encoded_review(game)
    if not review.done:
        if not is_started(game.id):
            quotas.spend("reviews", client_address(request))
            start_review(game.id)
        from_sync.carry_on_review(game.id)
    show_review(game, reader)
    return HttpResponse(review.json, content_type="application/json; charset=utf-8")
