"""Carrying an identity to another device: making the one-time link, and opening it."""

from datetime import timedelta

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.actions.players import CARRY_LINK_LIFE, create_carry_link, redeem_carry_link
from games.protocol.refusals import Refusal
from games.queries.history import games_of
from games.queries.players import carried_by
from games.realtime import bridge
from games.web.identity import adopt, visitor, writer
from games.web.invitations import invitation
from games.web.pages.problems import explains_refusals


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@explains_refusals
def offer_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("my-games")
    person = writer(request)
    token, _ = create_carry_link(person)
    invited = invitation(request)
    link = invited["origin"] + reverse("carry", args=[token])
    context = {
        "person": person,
        "link": link,
        "qr_code": segno.make_qr(link).svg_data_uri(dark="#12432e", light="#fff", omitsize=True),
        "minutes": CARRY_LINK_LIFE // timedelta(minutes=1),
        "local": invited["reach"] == "machine",
    }
    return render(request, "carry_offer.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@explains_refusals
def carry_page(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link only asks, so a chat app's preview of it does not use it up."""
    person = visitor(request)
    if request.method == "POST":
        cookie, changes = redeem_carry_link(
            token, bring=person if "bring" in request.POST else None
        )
        adopt(request, cookie)
        bridge.announce(*changes)
        return redirect("my-games")
    player = carried_by(token)
    if player is None:
        raise Refusal(
            "not_found",
            "This link has been used or has expired. "
            "Make a new one under My games on your other device.",
        )
    context = {"player": player, "person": person, "games_here": games_of(person.id).count()}
    return render(request, "carry.html", context)


urlpatterns = [
    path("carry/", offer_page, name="carry-offer"),
    path("carry/<str:token>/", carry_page, name="carry"),
]
