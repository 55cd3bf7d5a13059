"""A challenge's pages: making one, its standings, one round's games, and playing a round."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.actions.challenges.rounds import create_challenge
from games.identity.people import Person
from games.languages import display_name
from games.limits import quotas
from games.limits.definitions import limits
from games.models import Challenge, Game
from games.protocol.challenges import NewRound
from games.protocol.values import board_of
from games.queries.access import check_may_enter
from games.queries.challenges.reading import get_challenge, get_round
from games.queries.challenges.showing import leaders_progress, show_round
from games.queries.rooms.reading import get_room, state_of
from games.web.identity import caller_for_write, caller_or_guest
from games.web.links import absolute, client_address, invitation, lasting_origin
from games.web.lookups import challenge_for_caller, game_for_caller
from games.web.views.rooms.room import opening_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_challenge_page(request: HttpRequest) -> HttpResponse:
    """Challenge friends posts a finished `game` or `race` here, and gets a challenge at once."""
    if request.method != "POST":
        return render(request, "challenges/new.html", {"opening": {"limits": _limits()}})
    if "race" in request.POST:
        round = NewRound(race=request.POST["race"])
    else:
        game = game_for_caller(request, request.POST.get("game", ""))
        round = _round_of(game, caller_or_guest(request))
    quotas.spend("challenges", client_address(request))
    owner = caller_for_write(request)
    title = _("%(name)s’s challenge") % {"name": display_name(owner.id, owner.name)}
    made = create_challenge(owner, title[: limits().title_characters], [round])
    return redirect(reverse("challenge", args=[made.id], fragment="invite"))


@require_safe
@never_cache
def challenge_page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """Its preview names no deal, and has no picture of one."""
    person = caller_or_guest(request)
    challenge = challenge_for_caller(request, challenge_id, results=False)
    count = len(challenge.rounds)
    description = ngettext(
        "A challenge of %(count)s round. Everyone gets the same cards. Play when you like.",
        "A challenge of %(count)s rounds. Everyone gets the same cards. Play when you like.",
        count,
    )
    context = {
        "title": challenge.title or _("Challenge"),
        "description": description % {"count": count},
        "url": absolute(request, request.path),
        "opening": {
            "challenge": challenge.model_dump(mode="json"),
            "you": {"person": person.id, "name": person.name},
            "limits": _limits(),
            "invitation": invitation(request),
            "lasting": lasting_origin(request) is not None,
        },
    }
    return render(request, "challenges/page.html", context)


@require_safe
@never_cache
def round_page(request: HttpRequest, challenge_id: str, number: int) -> HttpResponse:
    challenge, person = get_challenge(challenge_id), caller_or_guest(request)
    round = show_round(get_round(challenge, number), person.id)
    context = _heading(challenge, round.number, round.title) | {
        "round": round,
        "opening": {
            "challenge": challenge.id,
            "round": round.model_dump(mode="json"),
            "you": person.id,
        },
    }
    return render(request, "challenges/round.html", context)


@require_safe
@never_cache
def attempt_page(request: HttpRequest, challenge_id: str, number: int) -> HttpResponse:
    """The address does not name the table, so it spoils nothing when it is passed on."""
    challenge, person = get_challenge(challenge_id), caller_or_guest(request)
    round = get_round(challenge, number)
    shown = show_round(round, person.id)
    if shown.attempt is None or shown.attempt.table is None:
        return redirect("challenge", challenge.id)
    check_may_enter(table := get_room(shown.attempt.table), person)
    leader = leaders_progress(round, person.id)
    attempt = {
        "challenge": challenge.id,
        "round": shown.model_dump(mode="json"),
        "leader": asdict(leader) if leader else None,
    }
    opening = opening_of(request, table, person, state_of(table)) | {"attempt": attempt}
    context = _heading(challenge, shown.number, shown.title) | {"opening": opening}
    return render(request, "challenges/attempt.html", context)


def _round_of(game: Game, person: Person) -> NewRound:
    """Someone else's game gives only its cards."""
    if game.host_id == person.id:
        return NewRound(game=game.id)
    board = None if game.deal else board_of(game.start)
    return NewRound(variant=game.variant, deal=game.deal, board=board)


def _heading(challenge: Challenge, number: int, title: str) -> dict[str, object]:
    return {
        "title": title or _("Round %(number)s") % {"number": number},
        "challenge_title": challenge.title or _("Challenge"),
        "challenge_path": reverse("challenge", args=[challenge.id]),
    }


def _limits() -> dict[str, int]:
    return {
        "rounds": limits().challenge_rounds,
        "name": limits().name_characters,
        "title": limits().title_characters,
        "note": limits().note_characters,
    }
