"""The page that imports files. It sends them to the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.limits.definitions import limits
from games.web.views.own_rooms import own_rooms


@require_safe
@never_cache
def import_page(request: HttpRequest) -> HttpResponse:
    context = {
        "own_rooms": own_rooms(request),
        "most_bytes": limits().import_bytes,
        "most_games": f"{limits().import_games:,}",
        "most_events": f"{limits().import_events:,}",
    }
    return render(request, "import.html", context)
