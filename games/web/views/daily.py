"""The daily deal's page. Only the browser knows the player's date, so its script fills it in."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from games.actions.rooms.hosting import open_room
from games.limits import quotas
from games.limits.definitions import public_lists_are_on
from games.protocol.daily import DealChoice, read_day
from games.protocol.refusals import Refusal, malformed
from games.queries.daily import check_begun, game_in_play
from games.rules.daily import daily_deal
from games.rules.registry import VARIANTS
from games.web.identity import caller_for_write, caller_or_guest
from games.web.links import absolute, client_address, invitation
from games.web.views.parameters import variant_named
from games.web.views.rooms.own_rooms import deal_into, idle_room
from games.wording import _


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect("room", _room_for_attempt(request))
    context = {
        "variant": VARIANTS[variant_named(request.GET.get("variant"), "not_found")],
        "variants": VARIANTS.values(),
        "day": _day(request.GET["date"]) if request.GET.get("date") else None,
        "lists_on": public_lists_are_on(),
        "url": absolute(request, request.get_full_path()),
        "invitation": invitation(request),
    }
    return render(request, "daily/page.html", context)


def _room_for_attempt(request: HttpRequest) -> str:
    """The code of the room in which the attempt is in play, after dealing it if need be."""
    day, variant = _day(request.POST.get("date", "")), variant_named(request.POST.get("variant"))
    try:
        choice = DealChoice.model_validate(
            {
                "daily": day,
                "listed": "listed" in request.POST,
                "utc_offset": request.POST.get("utc_offset") or None,
            }
        )
    except ValidationError as error:
        raise malformed(error.errors()) from None
    game = game_in_play(caller_or_guest(request).id, day, variant)
    if game and game.room:
        return game.room.code
    check_begun(day, choice.utc_offset)
    if room := idle_room(request):
        return deal_into(request, room, variant, choice)
    quotas.spend("rooms", client_address(request))
    return open_room(
        caller_for_write(request),
        deal=daily_deal(variant, day),
        variant=variant,
        daily=day,
        listed=bool(choice.listed),
        utc_offset=choice.utc_offset,
    ).code


def _day(text: str) -> date:
    try:
        day = read_day(text)
    except ValueError:
        raise Refusal("bad_message", _("A date is written as YYYY-MM-DD.")) from None
    check_begun(day)
    return day
