"""Keeping each player's result of a day's deal."""

from datetime import date, datetime, timedelta

from django.db.models import Q

from games.actions.transactions import writing
from games.identity.people import Person
from games.models import DailyResult, Game
from games.protocol.refusals import Refusal
from games.queries.daily import RESUMABLE, has_begun, is_over, may_be_ranked, results_of
from games.wording import _

# A longer time would not fit its column.
LONGEST_RANKED = timedelta(days=24)


def begin_attempt(game: Game, day: date, *, listed: bool, utc_offset: int | None = None) -> None:
    """Marks a game that has just been dealt. Only the first of a player's makes their result."""
    assert game.host_id
    game.daily = day
    rankable = not is_over(day, game.created_at, utc_offset) and not _was_practised(game, day)
    results = results_of(game.host_id, game.variant).filter(date=day)
    if (first := results.filter(RESUMABLE).first()) and first.game:
        # The cards have been seen since the first deal, so the time runs from then.
        game.created_at = first.game.created_at
        results.update(game=game, set_aside=False, rankable=rankable and first.rankable)
    game.save(update_fields=["daily", "created_at"])
    DailyResult.objects.get_or_create(
        player_id=game.host_id,
        variant=game.variant,
        date=day,
        defaults={"game": game, "rankable": rankable, "listed": listed},
    )
    if utc_offset is not None:
        results.filter(won_at=None).update(utc_offset=utc_offset)


def set_aside(game: Game) -> None:
    """Keeps a first attempt open when a page has dealt over its untouched game."""
    if game.daily and game.nodes == 1 and not game.assisted:
        DailyResult.objects.filter(game=game).update(set_aside=True)


def _was_practised(game: Game, day: date) -> bool:
    """Whether its host has played the same cards that day, by their number or in another's room."""
    begun = Q(nodes__gt=1) | Q(assisted=True)
    same = Game.objects.filter(begun, host=game.host_id, variant=game.variant, deal=game.deal)
    return any(has_begun(day, at) for at in same.values_list("active_at", flat=True))


def record_win(game: Game, now: datetime, made_at: datetime) -> None:
    """The win belongs to the day on which it was made, and is timed until now, when it is saved."""
    if game.daily is None:
        return
    result, made_at = _result_of(game, game.daily), max(made_at, game.created_at)
    result.won_at = min(result.won_at or made_at, made_at)
    if may_be_ranked(result, game, made_at) and now - game.created_at < LONGEST_RANKED:
        result.time, result.moves = game.clock, game.moves
    result.save(update_fields=["won_at", "time", "moves"])


def _result_of(game: Game, day: date) -> DailyResult:
    """Someone who was handed the game keeps to the calendar by which they played last."""
    offsets = DailyResult.objects.filter(player=game.host_id).exclude(utc_offset=None)
    last_offset = offsets.order_by("-id").values_list("utc_offset", flat=True).first
    result, _created = DailyResult.objects.get_or_create(
        player_id=game.host_id, variant=game.variant, date=day, defaults={"utc_offset": last_offset}
    )
    return result


def record_hand_over(game: Game) -> None:
    """A game that has changed hands is an attempt of both players, and is ranked for neither."""
    if game.daily:
        DailyResult.objects.filter(game=game).update(rankable=False)
        _result_of(game, game.daily)


def set_listed(person: Person, day: date, variant: str, *, listed: bool) -> None:
    with writing():
        if not results_of(person.id, variant).filter(date=day).update(listed=listed):
            raise Refusal("not_found", _("You have not played that day's deal."))
