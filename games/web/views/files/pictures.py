"""A position as a PNG, which is also a link's picture in chat apps, and a replay as a GIF."""

from collections.abc import Callable
from functools import partial

from cachetools import LRUCache
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from games.limits import quotas
from games.models import Event, Game
from games.pictures import MOST_MOMENTS, Moment, draw_animation, draw_still
from games.protocol.refusals import Refusal, no_such_game
from games.queries.access import check_may_enter
from games.queries.files import file_name
from games.queries.play.games import get_game
from games.queries.rooms.reading import get_room, state_of
from games.rules import BadDeal
from games.rules.registry import VARIANTS
from games.web.identity import caller
from games.web.links import client_address
from games.web.lookups import game_for_caller
from games.web.result_cache import ResultCache
from games.web.views.parameters import event_asked_for, variant_named
from games.workers import pool

# They are apart, so that a link's picture never waits behind an animation.
_CACHES: dict[quotas.Quota, ResultCache[str, bytes]] = {
    "pictures": ResultCache(pool.PICTURES, LRUCache(16_000_000, getsizeof=len)),
    "animations": ResultCache(pool.ANIMATIONS, LRUCache(24_000_000, getsizeof=len)),
}


@require_safe
def game_picture(request: HttpRequest, game_id: str) -> HttpResponse:
    return _still(request, game_for_caller(request, game_id), request.GET.get("at"))


@require_safe
def room_picture(request: HttpRequest, code: str) -> HttpResponse:
    room = get_room(code)
    if room.locked_at:
        check_may_enter(room, caller(request))
    return _still(request, get_game(state_of(room).game), None)


@require_safe
def deal_picture(request: HttpRequest, number: int) -> HttpResponse:
    variant = VARIANTS[variant_named(request.GET.get("variant"), "not_found")]
    try:
        drawing = partial(draw_still, number, Moment(variant.deal(number)))
    except BadDeal as error:
        raise Refusal("not_found", str(error)) from None
    return _served(request, "pictures", f"{variant.name}-{number}.png", lambda: drawing)


@require_safe
def game_animation(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_for_caller(request, game_id)
    name = file_name(game, f"-{game.last_seq}.gif")
    return _served(request, "animations", name, partial(_animation_of, game))


def moment_of(event: Event) -> Moment:
    return Moment(event.board, event.moves, event.steps)


def moments_of(game: Game) -> list[Moment]:
    """Picks every event, or in a long game evenly spaced ones from the first to the last."""
    span = game.last_seq - game.first_seq
    seqs = {game.first_seq + span * index // (MOST_MOMENTS - 1) for index in range(MOST_MOMENTS)}
    events = game.events.filter(seq__in=seqs).order_by("seq")
    if span < MOST_MOMENTS:
        return [moment_of(event) for event in events]
    return [Moment(event.board, event.moves) for event in events]


def _still(request: HttpRequest, game: Game, at: str | None) -> HttpResponse:
    event = event_asked_for(game, at, default=game.last_seq)
    name = file_name(game, f"-{event.seq}.png")
    drawing = partial(draw_still, game.deal, moment_of(event))
    return _served(request, "pictures", name, lambda: drawing)


def _animation_of(game: Game) -> Callable[[], bytes]:
    if moments := moments_of(game):
        return partial(draw_animation, game.deal, moments)
    raise no_such_game()


def _served(
    request: HttpRequest, kind: quotas.Quota, name: str, plan: Callable[[], Callable[[], bytes]]
) -> HttpResponse:
    """Only drawing counts against the quota. Browsers ask each time, so a deleted game is gone."""
    headers = {"ETag": f'"{name}"', "Cache-Control": "no-cache"}
    if unchanged := get_conditional_response(request, etag=headers["ETag"]):
        return HttpResponse(status=unchanged.status_code, headers=headers)
    picture = _CACHES[kind].find(name)
    if picture is None:
        quotas.spend(kind, client_address(request))
        picture = _CACHES[kind].make(name, plan())
    headers["Content-Disposition"] = f'inline; filename="{name}"'
    return HttpResponse(picture, content_type=f"image/{name.rpartition('.')[2]}", headers=headers)
