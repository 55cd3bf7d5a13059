"""Adding up a player's games: their saved tally, and the games that it does not hold."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import Any, Self

from django.db.models import Q, QuerySet
from django.utils import timezone
from pydantic import BaseModel

from games.models import Game, Tally

WEEKS_CHARTED = 12

# A game from a set position is practice, since it may begin one move from its end.
COUNTED = Q(imported=False, nodes__gt=1, deal__isnull=False)


class Figures(BaseModel):
    """Holds one variant's running totals. Games are added in the order in which they ended."""

    played: int = 0
    wins: int = 0
    assisted_wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    fastest: tuple[int, int, datetime, str] | None = None
    """A win's clock, moves, end and id, which is also the order in which wins rank."""
    shortest: tuple[int, int, datetime, str] | None = None
    """The same, with the moves first."""
    days: dict[date, tuple[int, int]] = {}
    """Games and wins by the day of their last move, for the days that are charted."""

    def add(self, game: Any, first_day: date) -> None:
        won = game.status == Game.Status.WON
        is_win = won and not game.assisted
        self.played += 1
        self.assisted_wins += won and game.assisted
        if is_win:
            self.wins += 1
            self.streak += 1
            self.longest_streak = max(self.longest_streak, self.streak)
            by_time = (game.clock, game.moves, game.ended_at, game.id)
            by_moves = (game.moves, game.clock, game.ended_at, game.id)
            self.fastest = min(self.fastest or by_time, by_time)
            self.shortest = min(self.shortest or by_moves, by_moves)
        elif game.status != Game.Status.PLAYING:
            self.streak = 0
        if (day := game.active_at.date()) >= first_day:
            played, wins = self.days.get(day, (0, 0))
            self.days[day] = (played + 1, wins + is_win)


class Totals(defaultdict[str, Figures]):
    """Holds a player's figures by variant."""

    def __init__(self, tally: Tally) -> None:
        super().__init__(Figures)
        self._first_day = timezone.now().date() - timedelta(weeks=WEEKS_CHARTED)
        for variant, saved in tally.figures.items():
            figures = self[variant] = Figures.model_validate(saved)
            figures.days = {day: n for day, n in figures.days.items() if day >= self._first_day}

    def add(self, games: QuerySet[Game]) -> Self:
        columns = ("id", "variant", "status", "assisted", "clock", "moves", "active_at", "ended_at")
        rows: Iterable[Any] = games.filter(COUNTED).values_list(*columns, named=True)
        for game in rows:
            self[game.variant].add(game, self._first_day)
        return self


def totals_of(person: str) -> Totals:
    tally = valid_tally(Tally.objects.filter(player=person)[:2])
    return Totals(tally).add(ended_since(person, tally)).add(games_in_play(person))


def valid_tally(rows: Sequence[Tally] | QuerySet[Tally]) -> Tally:
    """Returns a player's only row, or else an empty tally."""
    return rows[0] if len(rows) == 1 else Tally()


def ended_since(person: str, tally: Tally) -> QuerySet[Game]:
    ended = (Game.Status.WON, Game.Status.UNFINISHED)
    since = Q(ended_at__gte=tally.until) if tally.until else Q()
    games = Game.objects.filter(since, host=person, imported=False, status__in=ended)
    return games.order_by("ended_at", "id")


def games_in_play(person: str) -> QuerySet[Game]:
    return Game.objects.filter(host=person, imported=False, status=Game.Status.PLAYING)
