"""Rooms and finished games put straight into the test database, for pages that only list them."""

import random
from datetime import timedelta
from itertools import count

from django.utils import timezone

from games.actions.players.profiles import create_player
from games.actions.rooms.hosting import open_room
from games.identity.credentials import COOKIE
from games.models import Event, Game
from games.queries.players.credentials import person_with
from games.rules.registry import VARIANTS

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


def add_games(person, count, *, days_ago):
    """Games of every kind, a minute apart, each with an event."""
    chance, start = random.Random(count), timezone.now() - timedelta(days=days_ago)
    boards = {name: VARIANTS[name].deal(1).pack() for name in ("freecell", "pyramid")}
    games = []
    for minute in range(count):
        at, variant = start + timedelta(minutes=minute), chance.choice(list(boards))
        game = Game(
            host_id=person.id,
            variant=variant,
            deal=chance.randint(10, 1000),
            packed_start=boards[variant],
            status=chance.choice(["won"] * 4 + ["unfinished"]),
            assisted=chance.random() < 0.1,
            imported=chance.random() < 0.3,
            nodes=81,
            moves=chance.randint(70, 200),
            clock=chance.randint(60_000, 900_000),
        )
        game.created_at = game.active_at = game.ended_at = at
        games.append(game)
    Game.objects.bulk_create(games)
    Event.objects.bulk_create(
        Event(game=game, seq=1, node=0, opens_node=True, moves=0) for game in games
    )
    return games
