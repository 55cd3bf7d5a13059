"""What a race forbids, at its tables and in its room."""

from datetime import datetime

from django.utils import timezone

from games.actions.races.results import unsettled_race
from games.models import Game, Room
from games.protocol.refusals import Refusal
from games.queries.races.reading import read_race
from games.wording import _


def race_is_on(room: Room) -> bool:
    """Whether the room has a race that is not over. A room without one costs no query."""
    race = unsettled_race(room)
    return race is not None and read_race(race).ended_at(timezone.now()) is None


def check_no_race(room: Room) -> None:
    if race_is_on(room):
        raise Refusal("forbidden", _("A race is on. The room's own game waits until it is over."))


def check_still_racing(game: Game, now: datetime) -> None:
    """Ending a race or leaving it ends the game, so only the two times remain to be checked."""
    race = game.race
    assert race
    assert race.starts_at
    assert race.ends_at
    if now < race.starts_at:
        raise Refusal("forbidden", _("The race has not started yet."))
    if game.status != Game.Status.PLAYING or now >= race.ends_at:
        raise Refusal("game_over", _("Your race is over."))
