"""A game's replay, and the same in a form that other sites may frame."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from games.languages import display_name, format_number, translate
from games.models import Event, Game
from games.protocol.refusals import Refusal
from games.queries.access import may_find_room_of_game
from games.queries.play.games import get_event
from games.rules.variant import POINTS_PER_CARD
from games.templatetags.figures import clock, deal_title
from games.web.identity import caller_or_guest
from games.web.links import absolute, invitation
from games.web.lookups import game_for_caller
from games.web.views.frameable import frameable
from games.web.views.parameters import event_asked_for
from games.web.views.rooms.own_rooms import own_rooms


@require_safe
def replay_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_for_caller(request, game_id)
    visitor = caller_or_guest(request).id
    mine = visitor == game.host_id
    opening, notice = _first_shown(request, game)
    invited = invitation(request)
    untouched = game.nodes == 1
    # A link to the whole game shows its deal: the last board of a win is an empty table.
    picture = f"{reverse('game-picture', args=[game.id])}?at={opening.seq}"
    context = {
        "game": game,
        "summary": _summary(game),
        "room": game.room if may_find_room_of_game(game, visitor) else None,
        "own_rooms": own_rooms(request),
        "untouched": untouched,
        "host_label": _("Host this board") if untouched else _("Play from here"),
        "preview": {
            "title": _("%(deal)s: a %(game)s replay")
            % {"deal": deal_title(game), "game": translate(game.rules.title)},
            "url": absolute(request, request.get_full_path()),
            "image": absolute(request, picture),
        },
        "data": _opening(game, opening)
        | {
            "mine": mine,
            "may_see_through": not (mine and game.status == Game.Status.PLAYING),
            "url": invited["origin"] + reverse("replay", args=[game.id]),
            "reach": invited["reach"],
            "notice": notice,
        },
    }
    return render(request, "replay/page.html", context)


@require_safe
@frameable
def embed_page(request: HttpRequest, game_id: str) -> HttpResponse:
    """The same for everyone, the host included, since any site may frame it."""
    game = game_for_caller(request, game_id)
    opening, _notice = _first_shown(request, game)
    return render(request, "replay/embed.html", {"game": game, "data": _opening(game, opening)})


def _first_shown(request: HttpRequest, game: Game) -> tuple[Event, str]:
    """The position that the link names, or else the deal and a notice that says why."""
    try:
        return event_asked_for(game, request.GET.get("at"), default=game.first_seq), ""
    except Refusal:
        return get_event(game, game.first_seq), _(
            "This game has no such position. Here is its deal."
        )


def _opening(game: Game, event: Event) -> dict[str, object]:
    """An embed cannot tell the player from anyone else, so it shows no game in play through."""
    return {
        "id": game.id,
        "variant": game.variant,
        "deal": game.deal,
        "status": game.status,
        "assisted": game.assisted,
        "timed": bool(game.clock),
        "mine": False,
        "may_see_through": game.status != Game.Status.PLAYING,
        "at": event.seq,
        "board": event.board.to_data(),
    }


def _summary(game: Game) -> str:
    ending = _("%(outcome)s, with the solver's help.") if game.assisted else _("%(outcome)s.")
    summary = ending % {"outcome": _outcome(game)}
    if game.host is None:
        return summary
    who = _("Imported by %(name)s.") if game.imported else _("Hosted by %(name)s.")
    return f"{summary} {who % {'name': display_name(game.host.id, game.host.name)}}"


def _outcome(game: Game) -> str:
    if game.nodes == 1:
        return _("No move has been made on this board")
    moves = game.moves
    if game.status == Game.Status.PLAYING:
        text = ngettext(
            "Playing, with %(home)s of %(cards)s home after %(count)s move",
            "Playing, with %(home)s of %(cards)s home after %(count)s moves",
            moves,
        )
    elif game.status != Game.Status.WON:
        text = ngettext(
            "Unfinished, with %(home)s of %(cards)s home after %(count)s move",
            "Unfinished, with %(home)s of %(cards)s home after %(count)s moves",
            moves,
        )
    elif game.clock:
        text = ngettext(
            "Won in %(count)s move and %(time)s", "Won in %(count)s moves and %(time)s", moves
        )
    else:
        text = ngettext("Won in %(count)s move", "Won in %(count)s moves", moves)
    return text % {
        "count": format_number(moves),
        "time": clock(game.clock),
        "home": game.score // POINTS_PER_CARD,
        "cards": game.rules.winning_score // POINTS_PER_CARD,
    }
