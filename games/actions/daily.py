"""Keeping each player's result of a day's deal."""

from datetime import date, datetime

from django.db.models import Q

from games.actions.transactions import writing
from games.identity.people import Person
from games.models import DailyResult, Game
from games.protocol.refusals import Refusal
from games.queries.daily import has_begun, is_over, may_be_ranked, results_of
from games.wording import _


def begin_attempt(game: Game, day: date, *, listed: bool) -> None:
    """Marks a game that has just been dealt. Only the first of a player's makes their result."""
    game.daily = day
    game.save(update_fields=["daily"])
    rankable = not is_over(day, game.created_at) and not _was_practised(game, day)
    DailyResult.objects.get_or_create(
        player_id=game.host_id,
        variant=game.variant,
        date=day,
        defaults={"game": game, "rankable": rankable, "listed": listed},
    )


def _was_practised(game: Game, day: date) -> bool:
    """Whether its host has played the same cards that day, by their number or in another's room."""
    begun = Q(nodes__gt=1) | Q(assisted=True)
    same = Game.objects.filter(begun, host=game.host_id, variant=game.variant, deal=game.deal)
    return any(has_begun(day, at) for at in same.values_list("active_at", flat=True))


def record_win(game: Game, now: datetime) -> None:
    if game.daily is None:
        return
    result, _created = DailyResult.objects.get_or_create(
        player_id=game.host_id, variant=game.variant, date=game.daily
    )
    result.won_at = result.won_at or now
    if may_be_ranked(result, game, now):
        result.time, result.moves = game.clock, game.moves
    result.save(update_fields=["won_at", "time", "moves"])


def record_hand_over(game: Game) -> None:
    """A game that has changed hands is an attempt of both players, and is ranked for neither."""
    if game.daily:
        DailyResult.objects.filter(game=game).update(rankable=False)
        DailyResult.objects.get_or_create(
            player_id=game.host_id, variant=game.variant, date=game.daily
        )


def set_listed(person: Person, day: date, variant: str, *, listed: bool) -> None:
    with writing():
        if not results_of(person.id, variant).filter(date=day).update(listed=listed):
            raise Refusal("not_found", _("You have not played that day's deal."))
