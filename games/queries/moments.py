"""The moments of a game that its pictures show."""

from games.models import Event, Game
from games.pictures import MOST_MOMENTS, Moment


def moment_of(event: Event) -> Moment:
    return Moment(event.board, event.moves, event.steps)


def moments_of(game: Game) -> list[Moment]:
    """Picks every event, or in a long game evenly spaced ones from the first to the last."""
    span = game.last_seq - game.first_seq
    seqs = {game.first_seq + span * index // (MOST_MOMENTS - 1) for index in range(MOST_MOMENTS)}
    events = game.events.filter(seq__in=seqs).order_by("seq")
    if span < MOST_MOMENTS:
        return [moment_of(event) for event in events]
    return [Moment(event.board, event.moves) for event in events]
