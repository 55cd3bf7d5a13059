"""What a race forbids at its tables."""

from datetime import datetime

from games.models import Game
from games.protocol.refusals import Refusal
from games.wording import _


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
