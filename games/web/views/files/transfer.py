"""The pages that import and export games. The API reads and writes the files."""

from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.limits.definitions import limits
from games.protocol.values import ALL_VARIANTS
from games.queries.files import export_size, parts_of
from games.web.identity import known_caller
from games.web.views.parameters import variant_named
from games.web.views.rooms.own_rooms import own_rooms
from games.workers import pool

_EVENTS_MEASURED_AT_ONCE = 30_000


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


@require_safe
@never_cache
def export_page(request: HttpRequest) -> HttpResponse:
    player = known_caller(request).id
    asked = request.GET.get("variant") or ALL_VARIANTS
    variant = asked if asked == ALL_VARIANTS else variant_named(asked, "not_found")
    of_one_game = {} if variant == ALL_VARIANTS else {"variant": variant}
    query = urlencode({"format": request.GET.get("format", "record"), **of_one_game})
    parts = [
        (f"/api/games/export?{query}&part={number}", len(part))
        for number, part in enumerate(_parts(player, variant), 1)
    ]
    if len(parts) == 1:
        return redirect(parts[0][0])
    return render(request, "history/export.html", {"parts": parts})


def _parts(player: str, variant: str) -> list[list[str]]:
    """Finding them reads every event, which would hold up other people's pages."""
    if export_size(player) < _EVENTS_MEASURED_AT_ONCE:
        return parts_of(player, variant)
    with pool.SMALL_EXPORTS.reserve() as worker:
        return worker.call(partial(parts_of, player, variant), limits().export_seconds)
