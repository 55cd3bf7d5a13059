"""The `at` parameter, by which a link or a form names a position in a game."""

import re

from games.models import Event, Game
from games.protocol.refusals import Refusal
from games.queries.exports import position


def event_asked_for(game: Game, at: str | None, *, default: int) -> Event:
    """The event whose seq is `at`, or without `at` the one whose seq is `default`."""
    if at and not re.fullmatch("[0-9]{1,18}", at):
        raise Refusal("bad_message", "`at` is the seq of one of the game's events.")
    return position(game, int(at) if at else default)
