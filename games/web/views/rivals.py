"""The view behind the Race this game button."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from games.actions.races.rivals import open_rival_room
from games.limits import quotas
from games.web.identity import caller_for_write
from games.web.links import client_address
from games.web.lookups import game_for_caller


@require_http_methods(["GET", "HEAD", "POST"])
def race_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Opens a room in which the caller plays against a recorded game."""
    rival = game_for_caller(request, game_id)
    if request.method != "POST":
        return redirect("replay", rival.id)
    quotas.spend("rooms", client_address(request))
    return redirect("room", open_rival_room(caller_for_write(request), rival).code)
