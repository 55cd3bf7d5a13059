"""A room's page, its overlay for streams, and the QR code of its link."""

import io

import segno
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from games.actions.moderation import locks
from games.identity.people import Person
from games.languages import display_name, translate
from games.models import Room
from games.protocol.frames import State
from games.protocol.refusals import Refusal
from games.queries.access import LockedOut, check_may_enter, only_the_host
from games.queries.challenges.reading import round_played_in
from games.queries.rooms.reading import find_room, info_of, state_of
from games.rules.registry import VARIANTS
from games.web.identity import caller, caller_for_write, caller_or_guest
from games.web.links import absolute, invitation
from games.web.lookups import shown_race
from games.web.views.frameable import frameable

WAITING_REFRESH_SECONDS = 3
LOCKED_REFRESH_SECONDS = 15


@require_safe
@cache_control(private=True, no_cache=True)
def room_page(request: HttpRequest, code: str, offline_copy: bool = False) -> HttpResponse:
    """An `offline_copy` is what a host's service worker opens when there is no network."""
    room = _room(code)
    if code != room.code:
        return redirect("room", room.code)
    if room.is_table and room.event:
        if round := round_played_in(room.event.game):
            return redirect("attempt", round.challenge_id, round.number)
        # A table is played from its race's room, whose link may have been replaced since.
        return redirect("race", room.event.game.race_id)
    person = caller_or_guest(request)
    if offline_copy and person.id != room.host_id:
        raise only_the_host()
    try:
        check_may_enter(room, person)
    except LockedOut:
        return _locked_page(request, room, person)

    state = state_of(room)
    description = (
        _("Watch %(name)s play %(game)s live: deal %(deal)s.")
        if state.deal
        else _("Watch %(name)s play %(game)s live, from a set position.")
    )
    name, game = (
        display_name(room.host_id, room.host.name),
        translate(VARIANTS[state.variant].title),
    )
    # The seq makes a chat service fetch a new picture when the link is posted again.
    picture = f"{request.path}board.png?seq={state.seq}"
    context = {
        "title": _title(room),
        "description": description % {"name": name, "game": game, "deal": state.deal},
        "url": absolute(request, request.path),
        "image": absolute(request, picture),
        "opening": opening_of(request, room, person, state) | {"kept": offline_copy},
    }
    return render(request, "room/page.html", context)


def opening_of(request: HttpRequest, room: Room, person: Person, state: State) -> dict[str, object]:
    """What a page needs in order to show a room before its socket is open."""
    race = shown_race(room, person)
    return {
        "role": "host" if person.id == room.host_id else "watcher",
        "room": info_of(room).model_dump(mode="json"),
        "state": state.model_dump(mode="json", by_alias=True),
        "now": timezone.now().isoformat(timespec="milliseconds"),
        "invitation": invitation(request),
        "race": race and race.model_dump(mode="json"),
        "rival": _rival(room),
    }


@require_POST
def ask_to_enter(request: HttpRequest, code: str) -> HttpResponse:
    room = _room(code)
    locks.ask_to_enter(room.id, caller_for_write(request))
    return redirect("room", room.code)


@require_safe
@frameable
@cache_control(private=True, no_cache=True)
def overlay_page(request: HttpRequest, code: str) -> HttpResponse:
    """The same for everyone, the host included, since any site may frame it."""
    room = _room(code)
    if room.locked_at:
        check_may_enter(room, caller(request), request.GET.get("key", ""))
    opening = {
        "role": "watcher",
        "room": info_of(room).model_dump(mode="json"),
        "state": state_of(room).model_dump(mode="json", by_alias=True),
        "now": timezone.now().isoformat(timespec="milliseconds"),
        "race": None,
    }
    return render(request, "room/overlay.html", {"title": _title(room), "opening": opening})


@require_safe
@cache_control(private=True, no_cache=True)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    link = invitation(request)["origin"] + reverse("room", args=[_room(code).code])
    drawing = io.BytesIO()
    segno.make_qr(link).save(drawing, kind="svg", dark="#12432e", light="#fff", omitsize=True)
    return HttpResponse(drawing.getvalue(), content_type="image/svg+xml")


@require_safe
@cache_control(no_store=True)
def current_invitation(request: HttpRequest) -> HttpResponse:
    """A tunnel may have opened, closed or changed its name since the page was loaded."""
    return JsonResponse(invitation(request))


def _locked_page(request: HttpRequest, room: Room, person: Person) -> HttpResponse:
    """The browser asks for the room again and again, until the host answers or unlocks it."""
    asked = room.entry_requests.filter(player=person.id).first()
    name = display_name(person.id, person.name)
    context = {"status": 403, "code": room.code, "asked": asked, "name": name}
    response = render(request, "room/locked.html", context, status=403)
    response["Refresh"] = (
        WAITING_REFRESH_SECONDS if asked and asked.open else LOCKED_REFRESH_SECONDS
    )
    return response


def _room(code: str) -> Room:
    if room := find_room(code):
        return room
    raise Refusal(
        "not_found",
        _(
            "There is no room at this link. It may be mistyped, "
            "or the host may have replaced the link or deleted the room."
        ),
    )


def _rival(room: Room) -> dict[str, str | None] | None:
    """The recorded game that the room's game is played against, if there is one."""
    rival = room.event.game.rival if room.event else None
    if rival is None:
        return None
    # Whoever imported a game need not be the one who played it.
    player = None if rival.imported else rival.host
    name = display_name(player.id, player.name) if player else _("The recording")
    # This server never timed an imported game, which has only the clock in its record.
    dealt_at = None if rival.imported else rival.created_at.isoformat()
    return {"game": rival.id, "name": name, "dealt_at": dealt_at}


def _title(room: Room) -> str:
    return room.title or _("%(name)s’s table") % {
        "name": display_name(room.host_id, room.host.name)
    }
