"""When a day's deal is open, its standings, and a player's days."""

from datetime import date, datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.limits.definitions import public_lists_are_on
from games.models import DailyResult, Game
from games.protocol.daily import Attempt, OwnDaily, Standing
from games.protocol.refusals import Refusal
from games.wording import _

STANDINGS_LISTED = 100
# A date begins first at UTC+14, and ends last at UTC-12.
EARLIEST_OFFSET, LATEST_OFFSET = 14 * 60, -12 * 60
# An attempt that a page dealt over while it was untouched goes on when the player comes back to it.
RESUMABLE = Q(set_aside=True, game__nodes=1)


def has_begun(day: date, now: datetime, utc_offset: int | None = None) -> bool:
    """For a player who is `utc_offset` minutes ahead of UTC, or without that anywhere on Earth."""
    return day <= _date_at(now, EARLIEST_OFFSET if utc_offset is None else utc_offset)


def is_over(day: date, now: datetime, utc_offset: int | None = None) -> bool:
    """For a player who is `utc_offset` minutes ahead of UTC, or without that everywhere."""
    return day < _date_at(now, LATEST_OFFSET if utc_offset is None else utc_offset)


def _date_at(now: datetime, utc_offset: int) -> date:
    return (now + timedelta(minutes=utc_offset)).date()


def check_begun(day: date, utc_offset: int | None = None) -> None:
    if not has_begun(day, timezone.now()):
        raise Refusal("not_found", _("That day has not begun anywhere yet."))
    if not has_begun(day, timezone.now(), utc_offset):
        raise Refusal("not_found", _("That day has not begun for you yet."))


def results_of(person: str, variant: str) -> QuerySet[DailyResult]:
    return DailyResult.objects.filter(player=person, variant=variant)


def may_be_spoilt(day: date, variant: str, reader: str | None) -> bool:
    """Whether the reader may still be ranked for that day, and so is shown no win of its deal."""
    own = results_of(reader or "", variant).filter(date=day)
    finished = own.exclude(game__status=Game.Status.PLAYING).exclude(RESUMABLE)
    return not (is_over(day, timezone.now()) or finished.exists())


def open_days() -> list[date]:
    """The dates that it is now, somewhere on Earth."""
    first, last = (_date_at(timezone.now(), each) for each in (LATEST_OFFSET, EARLIEST_OFFSET))
    return [first + timedelta(days=days) for days in range((last - first).days + 1)]


def standings(day: date, variant: str, reader: str | None) -> list[Standing]:
    """A replay would spoil the deal, so none is named to someone who may still be ranked."""
    if not public_lists_are_on():
        return []
    ranked = DailyResult.objects.filter(
        date=day,
        variant=variant,
        listed=True,
        barred=False,
        time__isnull=False,
        player__suspended_at=None,
    )
    rows = ranked.order_by("time", "moves", "id").values(
        "time", "moves", "game", person=F("player"), name=F("player__name")
    )
    withheld = {"game": None} if may_be_spoilt(day, variant, reader) else {}
    return [Standing.model_validate({**row, **withheld}) for row in rows[:STANDINGS_LISTED]]


def game_in_play(person: str, day: date, variant: str) -> Game | None:
    """The earliest attempt at a day's deal that the player can still go on with."""
    games = Game.objects.filter(host=person, daily=day, variant=variant, room__isnull=False)
    in_play = games.filter(status=Game.Status.PLAYING).select_related("room")
    return in_play.order_by("created_at").first()


def own_daily(person: str, day: date, variant: str) -> OwnDaily:
    results = results_of(person, variant)
    wins = results.exclude(won_at=None).order_by("date").values_list("date", "won_at", "utc_offset")
    late = {each: is_over(each, at, offset) for each, at, offset in wins if at}
    result = results.filter(date=day).select_related("game").first()
    game = game_in_play(person, day, variant)
    return OwnDaily(
        date=day,
        won=[each for each in late if not late[each]],
        caught_up=[each for each in late if late[each]],
        room=game.room.code if game and game.room else None,
        attempt=_attempt(result) if result else None,
    )


def last_variant(person: str) -> str | None:
    """The game whose daily deal the player took up last."""
    results = DailyResult.objects.filter(player=person).order_by("-id")
    return results.values_list("variant", flat=True).first()


def may_be_ranked(result: DailyResult, game: Game, now: datetime) -> bool:
    """Whether winning `game` at this moment gives the result a time."""
    unaided = not (game.assisted or game.advised)
    on_the_day = not is_over(result.date, now, result.utc_offset)
    return result.game_id == game.id and result.rankable and unaided and on_the_day


def _attempt(result: DailyResult) -> Attempt:
    game = result.game
    set_aside = DailyResult.objects.filter(RESUMABLE, id=result.id).exists()
    if game and (game.status == Game.Status.PLAYING or set_aside):
        rankable = may_be_ranked(result, game, timezone.now())
    else:
        rankable = result.time is not None
    return Attempt(
        time=result.time,
        moves=result.moves,
        listed=result.listed,
        rankable=rankable,
        barred=result.barred,
        set_aside=set_aside,
    )
