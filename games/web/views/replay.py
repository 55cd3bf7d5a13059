"""A game's replay, and the same in a form that other sites may frame."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from games.models import Event, Game, Room
from games.protocol.refusals import no_such_game
from games.queries.games import event_at, get_game
from games.templatetags.figures import clock, game_title
from games.web.views.frameable import frameable
from games.web.identity import caller_or_guest
from games.web.invitations import invitation
from games.web.links import absolute
from games.web.views.errors import explains_refusals


@require_safe
@explains_refusals
def replay_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_game(game_id)
    mine = caller_or_guest(request).id == game.host_id
    asked = event_asked_for(game, request.GET.get("at"))
    opening = asked or _deal_of(game)
    invited = invitation(request)
    untouched = game.nodes == 1
    # A link to the whole game shows its deal: the last board of a win is an empty table.
    picture = f"{reverse('game-picture', args=[game.id])}?at={opening.seq}"
    context = {
        "game": game,
        "summary": _summary(game),
        "room": _room_to_offer(game, mine=mine),
        "untouched": untouched,
        "host_label": "Host this board" if untouched else "Play from here",
        "preview": {
            "title": f"{game_title(game)}: a FreeCell replay",
            "url": absolute(request, request.get_full_path()),
            "image": absolute(request, picture),
        },
        "data": _opening(game, opening)
        | {
            "mine": mine,
            "status": game.status,
            "assisted": game.assisted,
            "url": invited["origin"] + reverse("replay", args=[game.id]),
            "reach": invited["reach"],
            "notice": "" if asked else "This game has no such position. Here is its deal.",
        },
    }
    return render(request, "replay.html", context)


@require_safe
@frameable
@explains_refusals
def embed_page(request: HttpRequest, game_id: str) -> HttpResponse:
    """The same for everyone, the host included, since any site may frame it."""
    game = get_game(game_id)
    opening = event_asked_for(game, request.GET.get("at")) or _deal_of(game)
    return render(request, "embed.html", {"game": game, "data": _opening(game, opening)})


def event_asked_for(game: Game, at: str | None) -> Event | None:
    """The event whose seq is `at`, or without `at` the deal."""
    if not at:
        return _deal_of(game)
    return event_at(game, int(at)) if re.fullmatch("[0-9]{1,10}", at) else None


def _deal_of(game: Game) -> Event:
    if event := event_at(game, game.first_seq):
        return event
    raise no_such_game()


def _opening(game: Game, event: Event) -> dict[str, object]:
    return {"id": game.id, "at": event.seq, "board": event.board.to_data()}


def _room_to_offer(game: Game, *, mine: bool) -> Room | None:
    """A replay's link must not give away the link of a private room, or one that was replaced."""
    room = game.room if game.status == Game.Status.PLAYING else None
    return room if room and (mine or (room.public and game.last_shared_line is None)) else None


def _summary(game: Game) -> str:
    moves = f"{game.moves} move{'' if game.moves == 1 else 's'}"
    if game.nodes == 1:
        outcome = "No move has been made on this board"
    elif game.status == Game.Status.WON:
        outcome = f"Won in {moves}" + (f" and {clock(game.clock)}" if game.clock else "")
    else:
        outcome = f"{game.get_status_display()}, with {game.score // 10} of 52 home after {moves}"
    helped = ", with the solver's help" if game.assisted else ""
    who = f" {'Imported' if game.imported else 'Hosted'} by {game.host.name}." if game.host else ""
    return f"{outcome}{helped}.{who}"


urlpatterns = [
    path("g/<str:game_id>/", replay_page, name="replay"),
    path("g/<str:game_id>/embed/", embed_page, name="embed"),
]
