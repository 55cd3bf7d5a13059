"""The parameters that several pages take: `variant`, and `at`, a position in a game."""

import re

from games.models import Event, Game
from games.protocol.refusals import ErrorCode, Refusal
from games.queries.play.games import get_event
from games.rules.registry import DEFAULT, VARIANTS
from games.wording import _


def variant_named(name: str | None, code: ErrorCode = "bad_message") -> str:
    """The default variant when there is no name. A name that no game has is refused with `code`."""
    if name and name not in VARIANTS:
        message = _("There is no such game. The games are %(names)s.")
        raise Refusal(code, message % {"names": ", ".join(VARIANTS)})
    return name or DEFAULT.name


def event_asked_for(game: Game, at: str | None, *, default: int) -> Event:
    """The event whose seq is `at`, or without `at` the one whose seq is `default`."""
    if at and not re.fullmatch("[0-9]{1,18}", at):
        raise Refusal("bad_message", "`at` is the seq of one of the game's events.")
    return get_event(game, int(at) if at else default)
