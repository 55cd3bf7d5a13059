"""Rooms and finished games put straight into the test database, for pages that only list them."""

from datetime import timedelta
from itertools import count

from django.utils import timezone

from games.actions.players import create_player
from games.actions.rooms import open_room
from games.identity.credentials import COOKIE
from games.models import Game
from games.queries.identity.players import person_with

_minutes = count()


def new_person(name=None, *, browser=None):
    """A player. With `browser`, that Django test client becomes them."""
    _, token = create_player(name)
    if browser:
        browser.cookies[COOKIE] = token
    return person_with(token)


def saved_game(person, status="won", *, deal=1, public=False, title="", seconds=1000, **figures):
    """A game in a room of its own, later than every game saved before it.

    It ends `seconds` after it was dealt.
    """
    variant = figures.pop("variant", "freecell")
    game = open_room(person, deal=deal, public=public, title=title, variant=variant).event.game
    moment = timezone.now() - timedelta(days=30) + timedelta(minutes=next(_minutes))
    defaults = {"deal": deal, "nodes": 81, "moves": 80, "clock": 300_000}
    defaults["created_at"] = moment - timedelta(seconds=seconds)
    defaults["ended_at"] = None if status == "playing" else moment
    Game.objects.filter(id=game.id).update(status=status, active_at=moment, **defaults | figures)
    return Game.objects.get(id=game.id)
