"""A game's replay, and the same in a form that other sites may frame."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.models import Event, Game, Room
from games.plurals import counted
from games.protocol.refusals import Refusal
from games.queries.exports import position
from games.rules.variant import POINTS_PER_CARD
from games.templatetags.figures import clock, deal_title
from games.web.identity import caller_or_guest
from games.web.invitations import invitation
from games.web.links import absolute
from games.web.races import game_for_caller
from games.web.views.at_parameter import event_asked_for
from games.web.views.frameable import frameable
from games.web.views.own_rooms import own_rooms


@require_safe
def replay_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_for_caller(request, game_id)
    mine = caller_or_guest(request).id == game.host_id
    opening, notice = _first_shown(request, game)
    invited = invitation(request)
    untouched = game.nodes == 1
    # A link to the whole game shows its deal: the last board of a win is an empty table.
    picture = f"{reverse('game-picture', args=[game.id])}?at={opening.seq}"
    context = {
        "game": game,
        "summary": _summary(game),
        "room": _room_to_offer(game, mine=mine),
        "own_rooms": own_rooms(request),
        "untouched": untouched,
        "host_label": "Host this board" if untouched else "Play from here",
        "preview": {
            "title": f"{deal_title(game)}: a {game.rules.title} replay",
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
            "notice": notice,
        },
    }
    return render(request, "replay.html", context)


@require_safe
@frameable
def embed_page(request: HttpRequest, game_id: str) -> HttpResponse:
    """The same for everyone, the host included, since any site may frame it."""
    game = game_for_caller(request, game_id)
    opening, _notice = _first_shown(request, game)
    return render(request, "embed.html", {"game": game, "data": _opening(game, opening)})


def _first_shown(request: HttpRequest, game: Game) -> tuple[Event, str]:
    """The position that the link names, or else the deal and a notice that says why."""
    try:
        return event_asked_for(game, request.GET.get("at"), default=game.first_seq), ""
    except Refusal:
        return position(game, game.first_seq), "This game has no such position. Here is its deal."


def _opening(game: Game, event: Event) -> dict[str, object]:
    return {"id": game.id, "variant": game.variant, "at": event.seq, "board": event.board.to_data()}


def _room_to_offer(game: Game, *, mine: bool) -> Room | None:
    """A replay's link must not give away the link of a private room, or one that was replaced."""
    room = game.room if game.status == Game.Status.PLAYING else None
    return room if room and (mine or (room.public and game.last_shared_line is None)) else None


def _summary(game: Game) -> str:
    moves = counted(game.moves, "move")
    if game.nodes == 1:
        outcome = "No move has been made on this board"
    elif game.status == Game.Status.WON:
        outcome = f"Won in {moves}" + (f" and {clock(game.clock)}" if game.clock else "")
    else:
        home = f"{game.score // POINTS_PER_CARD} of {game.rules.winning_score // POINTS_PER_CARD}"
        outcome = f"{game.get_status_display()}, with {home} home after {moves}"
    helped = ", with the solver's help" if game.assisted else ""
    who = f" {'Imported' if game.imported else 'Hosted'} by {game.host.name}." if game.host else ""
    return f"{outcome}{helped}.{who}"
