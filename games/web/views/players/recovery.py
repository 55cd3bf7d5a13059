"""The page of a player's key and devices, and the page on which a key is entered."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from games.actions.players.recovery import become_key_holder, holder_of
from games.identity.people import Person
from games.limits import quotas
from games.protocol.refusals import Refusal
from games.queries.players.credentials import devices_of, recovery_of
from games.queries.players.history import games_of
from games.web.errors import STATUSES
from games.web.identity import adopt, caller_or_guest
from games.web.links import client_address, lasting_origin


@require_safe
@never_cache
def identity_page(request: HttpRequest) -> HttpResponse:
    person = caller_or_guest(request)
    context = {
        "person": person,
        "recovery": recovery_of(person.id),
        "recover_url": (origin := lasting_origin(request)) and origin + reverse("recover"),
        "devices": devices_of(person),
        "has_games": games_of(person.id).first() is not None,
    }
    return render(request, "identity/page.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("key")
@never_cache
def recover_page(request: HttpRequest) -> HttpResponse:
    """A browser that has games of its own must say whether to bring them."""
    person = caller_or_guest(request)
    key, problem = request.POST.get("key", ""), None
    if request.method == "POST":
        try:
            _use_key(request, key, person)
        except Refusal as refusal:
            problem = refusal
        else:
            return redirect("my-games")
    context = {
        "person": person,
        "games_here": games_of(person.id).count(),
        "key": key,
        "problem": problem,
    }
    status = STATUSES[problem.code] if problem else 200
    return render(request, "identity/recover.html", context, status=status)


def _use_key(request: HttpRequest, key: str, browser: Person) -> None:
    quotas.spend("recoveries", client_address(request))
    if holder_of(key).id == browser.id:
        return
    bring = "bring" in request.POST
    if not bring and "leave" not in request.POST and games_of(browser.id).exists():
        # They were played in another tab, after this page was opened.
        raise Refusal("bad_message", _("Choose what becomes of this browser's own games."))
    if token := become_key_holder(key, browser, bring=bring):
        adopt(request, token)
