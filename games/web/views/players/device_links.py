"""Making a one-time device link, and opening it on the other device."""

import math
from datetime import timedelta

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.actions.players.device_links import create_device_link, redeem_device_link
from games.identity.credentials import COOKIE
from games.protocol.refusals import Refusal
from games.queries.players.credentials import device_link_owner, device_links_with
from games.queries.players.history import games_of
from games.web.identity import adopt, caller_for_write, caller_or_guest
from games.web.links import invitation
from games.wording import _

# The database has only a hash of the link's token, so the browser that made it keeps the token.
LINK_COOKIE = "freecell_carry_link"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def offer_page(request: HttpRequest) -> HttpResponse:
    """Shows the link that this browser last made for as long as it works: it may be on its way."""
    person = caller_or_guest(request)
    token = request.COOKIES.get(LINK_COOKIE, "")
    unused = device_links_with(token).filter(player=person.id, used_by="")
    expires_at = unused.values_list("expires_at", flat=True).first()
    if expires_at is None or "replace" in request.POST:
        if request.method != "POST":
            return redirect("my-games")
        token, expires_at = create_device_link(caller_for_write(request))
    life = expires_at - timezone.now()
    invited = invitation(request)
    link = invited["origin"] + reverse("carry", args=[token])
    context = {
        "person": person,
        "link": link,
        "qr_code": segno.make_qr(link).svg_data_uri(dark="#12432e", light="#fff", omitsize=True),
        "minutes": math.ceil(life / timedelta(minutes=1)),
        "local": invited["reach"] == "machine",
    }
    response = render(request, "identity/carry_offer.html", context)
    response.set_cookie(
        LINK_COOKIE,
        token,
        max_age=life,
        path=request.path,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def device_link_page(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link only asks, so a chat app's preview of it does not use it up."""
    person = caller_or_guest(request)
    if request.method == "POST":
        bring = "bring" in request.POST
        kept = request.COOKIES.get(COOKIE, "")
        adopt(request, redeem_device_link(token, person, bring=bring, cookie=kept))
        return redirect("my-games")
    player = device_link_owner(token)
    if player is None:
        raise Refusal(
            "not_found",
            _(
                "This link has been used or has expired. "
                "Make a new one under My games on your other device."
            ),
        )
    context = {"player": player, "person": person, "games_here": games_of(person.id).count()}
    return render(request, "identity/carry.html", context)
