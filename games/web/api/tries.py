"""The route that judges a move which is tried in place of a losing one."""

from django.db import connection
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field

from games.actions.verdicts.assistance import show_review
from games.limits import quotas
from games.limits.gate import leave_gate
from games.protocol.refusals import Refusal, no_such_game
from games.protocol.values import Move, Value, Verdict, play_line
from games.protocol.verdicts import Review
from games.queries.access import check_may_review
from games.realtime import from_sync
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.identity import caller
from games.web.links import client_address
from games.web.lookups import game_for_caller
from games.web.review_cache import encoded_review

router = Router(tags=["games"], by_alias=True)


class Try(RequestBody):
    node: int = Field(description="The `node` of one of the review's `turns`.")
    move: Move


class TryJudged(Value):
    verdict: Verdict


@router.post("/games/{game_id}/tries", response={200: TryJudged, **PROBLEMS})
def try_move(request: HttpRequest, game_id: str, body: Try) -> TryJudged:
    """Says whether a move keeps the win, at a place where the review found that the game turned.

    It is open to those who may see the review, and marks a game as assisted as the review does.
    """
    game, reader, address = (
        game_for_caller(request, game_id),
        caller(request),
        client_address(request),
    )
    check_may_review(game, reader)
    quotas.spend("tries", address)
    # Even a refusal below tells something of the review.
    show_review(game, reader)
    review = Review.model_validate_json(encoded_review(game).json)
    turn = next((turn for turn in review.turns if turn.node == body.node), None)
    if turn is None:
        raise Refusal("bad_message", _("The review has found no losing move from that position."))
    opened = game.events.filter(opens_node=True)
    if (before := opened.filter(node=turn.node).first()) is None:
        raise no_such_game()
    packed_board = play_line(before.board, [body.move.to_rules()]).board.pack()

    # A new search could run out of time on what the review has already decided.
    if turn.line[:1] == [body.move]:
        return TryJudged(verdict="winnable")
    played = opened.filter(parent=turn.node, packed_board=packed_board).first()
    if played and (verdict := review.verdicts.get(str(played.node))):
        return TryJudged(verdict=verdict)
    leave_gate()
    connection.close()  # This returns it to the database's pool, which moves need too.
    return TryJudged(verdict=from_sync.judge_try(packed_board, reader.id if reader else address))
