"""Rooms, games, races and challenges as a request's caller may see them."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from games.actions.races.lifecycle import settle_due_races
from games.identity.people import Person
from games.models import Game, Room
from games.protocol.challenges import Challenge
from games.protocol.races import Race
from games.queries.access import (
    check_may_enter,
    check_may_see_game,
    check_not_locked_out,
)
from games.queries.challenges.reading import get_challenge
from games.queries.challenges.showing import show_challenge
from games.queries.play.games import get_game
from games.queries.races.reading import get_race, read_race
from games.queries.rooms.reading import get_room
from games.web.identity import caller
from games.web.links import invitation


def race_for_caller(request: HttpRequest, race_id: str) -> Race:
    person = caller(request)
    settle_due_races()
    race = get_race(race_id)
    if race.ended_at is None:
        check_not_locked_out(race.room_id, person)
    return read_race(race).shown(timezone.now(), person.id if person else None)


def shown_race(room: Room, person: Person | None) -> Race | None:
    """The race that the room's sockets are shown, if there is one."""
    if room.race is None:
        return None
    return read_race(room.race).shown(timezone.now(), person.id if person else None)


def challenge_for_caller(
    request: HttpRequest, challenge_id: str, *, results: bool = True
) -> Challenge:
    challenge, person = get_challenge(challenge_id), caller(request)
    url = invitation(request)["origin"] + reverse("challenge", args=[challenge.id])
    return show_challenge(challenge, person.id if person else None, url, results=results)


def game_for_caller(request: HttpRequest, game_id: str) -> Game:
    game = get_game(game_id)
    check_may_see_game(game, caller(request))
    return game


def room_for_caller(request: HttpRequest, code: str) -> Room:
    room, person = get_room(code), caller(request)
    check_may_enter(room, person)
    return room
