"""Stopping a game's clock while its host is away, and running it while they think."""

from django.utils import timezone

from games.actions.races.guards import race_is_on
from games.actions.transactions import Change, hosted_room, newest_event, save_revision
from games.identity.people import Person
from games.queries.clock import clock_reading, is_under_way


def set_clock(room_id: int, host: Person, *, running: bool) -> Change:
    with hosted_room(room_id, host, or_table=True) as room:
        newest, now = newest_event(room), timezone.now()
        game, running = newest.game, running and not race_is_on(room)
        if not is_under_way(newest) or (game.clock_stopped and not running):
            return Change.of(room)
        game.clock_ahead = clock_reading(newest, now) - newest.clock
        game.clock_set_at, game.clock_stopped = now, not running
        game.save(update_fields=["clock_ahead", "clock_set_at", "clock_stopped"])
        return save_revision(room)
