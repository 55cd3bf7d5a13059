"""A game's clock between its events. The server keeps it, so that every page shows the same."""

from datetime import datetime, timedelta

from games.models import Event, Game
from games.protocol.values import LiveClock

# The clock stops by itself this long after the last sign of the host, whose page may have died.
LONGEST_SILENCE = timedelta(minutes=1)
NEVER = timedelta(days=36_500)
MILLISECOND = timedelta(milliseconds=1)


def is_under_way(newest: Event) -> bool:
    """From the first move until the game ends."""
    return newest.kind != Event.Kind.DEAL and newest.game.status == Game.Status.PLAYING


def server_time(game: Game, at: datetime) -> int:
    """Milliseconds since the deal. It is the only time that a compared game has."""
    return max(0, (at - game.created_at) // MILLISECOND)


def live_clock(newest: Event) -> LiveClock:
    game = newest.game
    if game.is_compared:
        return _server_clock(newest)
    since = game.clock_set_at or newest.at
    running = is_under_way(newest) and not game.clock_stopped
    return LiveClock(
        reading=newest.clock + game.clock_ahead,
        since=since,
        until=since + LONGEST_SILENCE if running else since,
    )


def clock_reading(newest: Event, now: datetime) -> int:
    clock = live_clock(newest)
    return clock.reading + max(0, (min(now, clock.until) - clock.since) // MILLISECOND)


def _server_clock(newest: Event) -> LiveClock:
    game, since = newest.game, newest.at
    if game.status == Game.Status.PLAYING:
        reading, until = server_time(game, since), since + NEVER
    else:
        reading, until = newest.clock, since
    return LiveClock(reading=reading, since=since, until=until, server_time=True)
