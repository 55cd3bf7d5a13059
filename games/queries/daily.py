"""When a day's deal is open, its standings, and a player's days."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import DailyResult, Game
from games.protocol.daily import Standing
from games.protocol.refusals import Refusal
from games.wording import _

STANDINGS_LISTED = 100
DAY = timedelta(days=1)
# A date begins first at UTC+14, and ends last at UTC-12.
EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)


def has_begun(day: date, now: datetime) -> bool:
    return day <= (now + EARLIEST_ZONE).date()


def is_over(day: date, now: datetime) -> bool:
    return day < (now + LATEST_ZONE).date()


def check_begun(day: date) -> None:
    if not has_begun(day, timezone.now()):
        raise Refusal("not_found", _("That day has not begun anywhere yet."))


def results_of(person: str, variant: str) -> QuerySet[DailyResult]:
    return DailyResult.objects.filter(player=person, variant=variant)


def standings(day: date, variant: str, reader: str | None) -> list[Standing]:
    """A replay would spoil the deal, so none is named to someone who may still be ranked."""
    own = results_of(reader or "", variant).filter(date=day)
    finished = own.exclude(game__status=Game.Status.PLAYING)
    names_games = is_over(day, timezone.now()) or finished.exists()
    ranked = DailyResult.objects.filter(
        date=day, variant=variant, listed=True, barred=False, time__isnull=False
    )
    rows = ranked.order_by("time", "moves", "id").values_list(
        "player__name", "time", "moves", "game_id"
    )
    return [
        Standing(name=name, time=time, moves=moves, game=game if names_games else None)
        for name, time, moves, game in rows[:STANDINGS_LISTED]
    ]


def game_in_play(person: str, day: date, variant: str) -> Game | None:
    """The earliest attempt at a day's deal that the player can still go on with."""
    games = Game.objects.filter(host=person, daily=day, variant=variant, room__isnull=False)
    in_play = games.filter(status=Game.Status.PLAYING).select_related("room")
    return in_play.order_by("created_at").first()


@dataclass(frozen=True, slots=True)
class DaysWon:
    """Holds the days whose deal a player has won. Those caught up on later make no streak."""

    on_the_day: frozenset[date]
    later: frozenset[date]

    def streak(self, today: date) -> int:
        """A streak lasts through today, since today's deal can still be won."""
        last = today if today in self.on_the_day else today - DAY
        length = 0
        while last - length * DAY in self.on_the_day:
            length += 1
        return length


def days_won(person: str, variant: str) -> DaysWon:
    wins = dict(results_of(person, variant).exclude(won_at=None).values_list("date", "won_at"))
    later = frozenset(day for day, won_at in wins.items() if won_at and is_over(day, won_at))
    return DaysWon(frozenset(wins) - later, later)
