"""Stopping a game's clock while its host is away, and running it while they think."""

from django.utils import timezone

from games.actions.announcements import Change
from games.actions.transactions import hosted_room, newest_event, save_revision
from games.identity.people import Person
from games.models import Room
from games.queries.play.clock import clock_reading, is_under_way
from games.queries.rooms.activity import allows


def set_clock(room_id: int, host: Person, *, running: bool) -> Change:
    with hosted_room(room_id, host, or_table=True) as room:
        changed = update_clock(room, running=running and allows(room, "run_clock"))
        return save_revision(room) if changed else Change.of(room)


def update_clock(room: Room, *, running: bool) -> bool:
    """Returns whether the locked room's clock changed. If so, the caller raises its `revision`."""
    newest, now = newest_event(room), timezone.now()
    game = newest.game
    if game.is_compared or not is_under_way(newest) or (game.clock_stopped and not running):
        return False
    game.clock_ahead = clock_reading(newest, now) - newest.clock
    game.clock_set_at, game.clock_stopped = now, not running
    game.save(update_fields=["clock_ahead", "clock_set_at", "clock_stopped"])
    return True
