"""My games, and a deal's page."""

import re

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import rules
from games.actions.players.tallies import update_tally
from games.actions.races.lifecycle import settle_due_races
from games.languages import translate
from games.limits.definitions import limits, public_lists_are_on
from games.models import Game
from games.protocol.refusals import Refusal
from games.protocol.values import ALL_VARIANTS
from games.queries.challenges.reading import challenges_of
from games.queries.players.credentials import recovery_of
from games.queries.players.history import (
    FILTERS,
    Ranking,
    best_wins,
    games_of,
    recent_weeks,
    rooms_of,
    statistics_from,
    variants_played,
)
from games.queries.players.tallies import totals_of
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.shuffle import LAST_DEAL
from games.templatetags.figures import deal_url
from games.web.identity import caller_or_guest
from games.web.links import absolute
from games.web.views.parameters import variant_named

GAMES_ON_A_PAGE = 20
ROOMS_ON_A_PAGE = 4


@require_safe
@never_cache
def my_games_page(request: HttpRequest) -> HttpResponse:
    settle_due_races()
    person = caller_or_guest(request)
    result = request.GET.get("result", "")
    result = result if result in FILTERS else "all"
    asked = request.GET.get("variant") or ALL_VARIANTS
    variant = asked if asked == ALL_VARIANTS else variant_named(asked, "not_found")
    games = games_of(person.id, variant).filter(FILTERS[result])
    played = variants_played(person.id)
    labels = {
        "all": _("All"),
        "won": _("Won"),
        "unfinished": _("Unfinished"),
        "playing": _("In play"),
        "imported": _("Imported"),
    }
    counted = (played or [DEFAULT.name]) if variant == ALL_VARIANTS else [variant]
    update_tally(person.id)
    totals = totals_of(person.id)
    weeks = recent_weeks(totals, variant)
    context = {
        "person": person,
        "recovery": recovery_of(person.id),
        "name_limit": limits().name_characters,
        "variant": variant,
        "variants": [VARIANTS[name] for name in VARIANTS if name in {*played, *counted}],
        "names_games": {*played, *counted} != {DEFAULT.name},
        "statistics": [(VARIANTS[name], statistics_from(totals, name)) for name in counted],
        "weeks": weeks,
        "challenges": challenges_of(person.id),
        "most_played": max(week.played for week in weeks),
        "rooms": Paginator(rooms_of(person.id, variant), ROOMS_ON_A_PAGE).get_page(
            request.GET.get("rooms")
        ),
        "games": _page_of(games, request),
        "filters": [(name, labels[name]) for name in FILTERS],
        "result": result,
    }
    return render(request, "history/my_games.html", context)


@require_safe
@never_cache
def deal_page(request: HttpRequest, number: str) -> HttpResponse:
    try:
        deal = rules.read_deal_number(number)
    except rules.BadDeal as error:
        raise Refusal("not_found", str(error)) from None
    variant = VARIANTS[variant_named(request.GET.get("variant"), "not_found")]
    if number != str(deal):
        return redirect(deal_url(deal, variant.name))
    ranking: Ranking = "moves" if request.GET.get("by") == "moves" else "time"
    attempts = games_of(caller_or_guest(request).id, variant.name).filter(deal=deal)
    context = {
        "number": deal,
        "title": _("%(game)s deal %(number)s") % {"game": translate(variant.title), "number": deal},
        "variant": variant,
        "variants": VARIANTS.values(),
        "url": absolute(request, deal_url(deal, variant.name)),
        "image": absolute(request, deal_url(deal, variant.name, "deal-picture")),
        "origin": variant.origin_of_deal(deal),
        "previous": deal - 1,
        "next": deal + 1 if deal < LAST_DEAL else None,
        "position": {"variant": variant.name, "deal": deal},
        "public_lists": public_lists_are_on(),
        "ranking": ranking,
        "wins": best_wins(deal, ranking, assisted=False, variant=variant.name),
        "assisted_wins": best_wins(deal, ranking, assisted=True, variant=variant.name),
        "games": _page_of(attempts, request),
    }
    return render(request, "history/deal.html", context)


def _page_of(games: QuerySet[Game], request: HttpRequest) -> "Page[Game]":
    """Counts no further than the game after this page, so the number of pages is not known."""
    asked = request.GET.get("page", "")
    number = int(asked) if re.fullmatch("[1-9][0-9]{0,8}", asked) else 1
    return Paginator(games[: number * GAMES_ON_A_PAGE + 1], GAMES_ON_A_PAGE).get_page(number)
