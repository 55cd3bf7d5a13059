"""The routes that ask the solver: a game's review, a try at its losing move, and any position."""

import threading
from functools import partial
from typing import NamedTuple

from cachetools import TLRUCache, TTLCache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field

from games.actions.verdicts.assistance import show_position, show_review
from games.actions.verdicts.storing import start_review
from games.limits import quotas
from games.models import Game
from games.protocol.refusals import Refusal, no_such_game
from games.protocol.values import AnyBoard, Move, Value, VariantName, Verdict, play_line
from games.protocol.verdicts import Analysis, Choices, Review
from games.queries.access import check_may_analyse, check_may_review
from games.queries.verdicts.reviews import EncodedReview, encode_review, is_started
from games.realtime import from_sync
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.identity import caller, known_caller
from games.web.links import client_address
from games.web.lookups import game_for_caller
from games.web.result_cache import ResultCache
from games.workers import pool

router = Router(tags=["games"], by_alias=True)

# Putting a review together takes about a hundredth of this, so polling a long one costs little.
KEPT_SECONDS_PER_EVENT = 0.001
EVENTS_READ_AT_ONCE = 300


class _ReviewKey(NamedTuple):
    game: str
    events: int


_reviews = ResultCache(
    pool.REVIEWS,
    TLRUCache[_ReviewKey, EncodedReview](
        16_000_000,
        ttu=lambda key, _review, now: now + key.events * KEPT_SECONDS_PER_EVENT,
        getsizeof=lambda review: len(review.json),
    ),
)


_askers = TTLCache[tuple[str, str], set[str]](1000, ttl=10)
"""Who has just asked about a board, by their address and that board."""
_askers_lock = threading.Lock()


class Try(RequestBody):
    node: int = Field(description="The `node` of one of the review's `turns`.")
    move: Move


class TryJudged(Value):
    verdict: Verdict


class PositionToAnalyse(RequestBody):
    board: AnyBoard
    variant: VariantName | None = Field(
        default=None, description="It is needed for a board that fits several."
    )
    game: str | None = Field(
        default=None, description="The game that it branches off, which is treated as reviewed."
    )
    ask_first: bool | None = Field(
        default=None, description="Refuse if a game in play has been in this position."
    )


@router.get("/games/{game_id}/review", response={200: Review, **PROBLEMS})
def review_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Asking starts the review; ask again until `done`. Only starting one is rate-limited.

    A host who asks about their own game in play marks it as assisted. While its room has
    verdicts off, nobody else may ask.
    """
    game, reader = game_for_caller(request, game_id), caller(request)
    check_may_review(game, reader)
    review = _encoded_review(game)
    if not review.done:
        if not is_started(game.id):
            quotas.spend("reviews", client_address(request))
            start_review(game.id)
        from_sync.carry_on_review(game.id)
    show_review(game, reader)
    return HttpResponse(review.json, content_type="application/json; charset=utf-8")


@router.post("/games/{game_id}/tries", response={200: TryJudged, **PROBLEMS})
def try_move(request: HttpRequest, game_id: str, body: Try) -> TryJudged:
    """Says whether a move keeps the win, at a place where the review found that the game turned.

    It is open to those who may see the review, and marks a game as assisted as the review does.
    """
    game, reader = game_for_caller(request, game_id), caller(request)
    check_may_review(game, reader)
    quotas.spend("tries", address := client_address(request))
    # Even a refusal below tells something of the review.
    show_review(game, reader)
    review = Review.model_validate_json(_encoded_review(game).json)
    losing = next((each for each in review.turns if each.node == body.node), None)
    if losing is None:
        raise Refusal("bad_message", _("The review has found no losing move from that position."))
    opened = game.events.filter(opens_node=True)
    if (before := opened.filter(node=losing.node).first()) is None:
        raise no_such_game()
    packed_board = play_line(before.board, [body.move.to_rules()]).board.pack()

    # A new search could run out of time on what the review has already decided.
    if losing.line[:1] == [body.move]:
        return TryJudged(verdict="winnable")
    played = opened.filter(parent=losing.node, packed_board=packed_board).first()
    if played and (verdict := review.verdicts.get(str(played.node))):
        return TryJudged(verdict=verdict)
    with pool.POSITIONS.place():
        found = from_sync.judge(packed_board, reader.id if reader else address)
    return TryJudged(verdict=found.verdict)


@router.post("/analysis", response={200: Analysis, **PROBLEMS})
def analyse_position(request: HttpRequest, body: PositionToAnalyse) -> Analysis:
    """Judges any position and each of its choices. It is refused to someone who is racing.

    If the caller has a game in play that has been in this position, it is marked as assisted.
    """
    person = known_caller(request)
    check_may_analyse(person)
    game = game_for_caller(request, body.game) if body.game else None
    if game:
        check_may_review(game, person)
    board = body.board.to_rules(body.variant or (game.variant if game else None))
    _spend_analysis(client_address(request), person.id, board.pack())
    with pool.POSITIONS.place():
        found = from_sync.judge(board.pack(), person.id, with_choices=True)
    show_position(board, person, ask_first=bool(body.ask_first))
    if game:
        show_review(game, person)
    line = [Move.of(move) for move in found.moves]
    return Analysis(verdict=found.verdict, line=line, **dict(Choices.of(found.choices)))


def _spend_analysis(address: str, person: str, packed_board: str) -> None:
    """Each pupil's page asks about the teacher's board. That is one search, and counts once."""
    with _askers_lock:
        askers = _askers.get((address, packed_board), set())
    if not askers or person in askers:
        quotas.spend("analyses", address)
    with _askers_lock:
        _askers.setdefault((address, packed_board), set()).add(person)


def _encoded_review(game: Game) -> EncodedReview:
    """Covers all of the game's events, but may lack the newest verdicts."""
    key = _ReviewKey(game.id, game.last_seq - game.first_seq)
    if review := _reviews.find(key):
        return review
    if key.events < EVENTS_READ_AT_ONCE:
        return _reviews.keep(key, encode_review(game.id))
    return _reviews.make(key, partial(encode_review, game.id))
