"""My games, and a deal's page."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import rules
from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.queries.exports import parts_of
from games.queries.history import FILTERS, Ranking, best_wins, games_of, rooms_of, statistics_of
from games.rules.registry import DEFAULT
from games.rules.shuffle import LAST_DEAL, LAST_RANDOM_DEAL
from games.web.identity import caller_or_guest
from games.web.links import absolute

GAMES_ON_A_PAGE = 20
ROOMS_ON_A_PAGE = 4


@require_safe
@never_cache
def my_games_page(request: HttpRequest) -> HttpResponse:
    person = caller_or_guest(request)
    result = request.GET.get("result", "")
    result = result if result in FILTERS else "all"
    games = games_of(person.id).filter(FILTERS[result])
    context = {
        "person": person,
        "name_limit": limits().name_characters,
        "statistics": statistics_of(person.id),
        "rooms": Paginator(rooms_of(person.id), ROOMS_ON_A_PAGE).get_page(request.GET.get("rooms")),
        "games": Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("page")),
        "filters": [(name, "In play" if name == "playing" else name.title()) for name in FILTERS],
        "result": result,
        "export_parts": parts_of(person.id),
    }
    return render(request, "my_games.html", context)


@require_safe
@never_cache
def deal_page(request: HttpRequest, number: str) -> HttpResponse:
    try:
        deal = rules.read_deal_number(number)
    except rules.BadDeal as error:
        raise Refusal("not_found", str(error)) from None
    if number != str(deal):
        return redirect("deal", deal)
    ranking: Ranking = "moves" if request.GET.get("by") == "moves" else "time"
    attempts = games_of(caller_or_guest(request).id).filter(deal=deal)
    context = {
        "number": deal,
        "title": f"{DEFAULT.title} deal {deal}",
        "url": absolute(request, request.path),
        "image": absolute(request, reverse("deal-picture", args=[deal])),
        "origin": "Microsoft FreeCell" if deal <= LAST_RANDOM_DEAL else "FreeCell Pro",
        "previous": deal - 1,
        "next": deal + 1 if deal < LAST_DEAL else None,
        "position": {"variant": DEFAULT.name, "board": DEFAULT.deal(deal).to_data()},
        "ranking": ranking,
        "wins": best_wins(deal, ranking, assisted=False),
        "assisted_wins": best_wins(deal, ranking, assisted=True),
        "games": Paginator(attempts, GAMES_ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "deal.html", context)
