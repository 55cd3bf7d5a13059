"""A player's games and rooms, their statistics, and the wins that a deal's page may show."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, TypeAlias

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from games.limits.definitions import public_lists_are_on
from games.models import Game, Room
from games.protocol.values import ALL_VARIANTS
from games.queries.access import publicly_won
from games.queries.players.tallies import COUNTED, WEEKS_CHARTED, Totals, totals_of
from games.queries.races.reading import already_dealt
from games.rules.registry import DEFAULT, VARIANTS

Ranking: TypeAlias = Literal["time", "moves"]

BEST_WINS_LISTED = 10
BOARDS_LISTED = 200
WEEK = timedelta(weeks=1)

FILTERS = {
    "all": Q(),
    "won": Q(status=Game.Status.WON),
    "unfinished": Q(status=Game.Status.UNFINISHED),
    "playing": Q(status=Game.Status.PLAYING),
    "imported": Q(imported=True),
}

_SKIPPED = Q(imported=False, nodes=1, status=Game.Status.UNFINISHED)
_RANKINGS = {"time": ("elapsed", "moves", "ended_at"), "moves": ("moves", "elapsed", "ended_at")}


@dataclass(frozen=True, slots=True)
class Statistics:
    """Counts one variant's numbered deals in which a move was made. Assisted wins are apart."""

    played: int
    wins: int
    assisted_wins: int
    streak: int
    longest_streak: int
    fastest: Game | None
    shortest: Game | None

    @property
    def win_percent(self) -> int:
        """To the nearest, with halves rounded up. Only none is 0, and only all is 100."""
        if not self.wins:
            return 0
        if self.wins == self.played:
            return 100
        return min(max(int(100 * self.wins / self.played + 0.5), 1), 99)


@dataclass(slots=True)
class Week:
    """Counts seven days' games as `Statistics` does."""

    start: date
    played: int = 0
    wins: int = 0


def of_variant(variant: str, path: str = "variant") -> Q:
    """Selects the rows of one variant, or all of them."""
    return Q() if variant == ALL_VARIANTS else Q(**{path: variant})


def variants_played(person: str) -> list[str]:
    # Asking for the newest of each makes the database use the index, where DISTINCT reads all.
    return [name for name in VARIANTS if games_of(person, name).values("id").first()]


def games_of(person: str, variant: str = ALL_VARIANTS) -> QuerySet[Game]:
    """Newest first, without the deals that they left untouched."""
    games = Game.objects.filter(~_SKIPPED, already_dealt(), of_variant(variant), host_id=person)
    return games.select_related("racer", "race__round").order_by("-created_at", "id")


def imported_boards(person: str, variant: str) -> list[Game]:
    """Those that have a name come first. An import with moves is listed only if it has one."""
    imports = Game.objects.filter(of_variant(variant), host_id=person, imported=True)
    named = list(imports.exclude(title="").order_by("-created_at")[:BOARDS_LISTED])
    unnamed = imports.filter(title="", nodes=1).order_by("-created_at")
    return [*named, *unnamed[: BOARDS_LISTED - len(named)]]


def rooms_of(person: str, variant: str = ALL_VARIANTS) -> QuerySet[Room]:
    """Most recently played first, each with its current game."""
    rooms = Room.objects.filter(of_variant(variant, "event__game__variant"), host_id=person)
    return rooms.filter(is_table=False).select_related("event__game").order_by("-active_at", "id")


def statistics_of(person: str, variant: str = DEFAULT.name) -> Statistics:
    return statistics_from(totals_of(person), variant)


def statistics_from(totals: Totals, variant: str) -> Statistics:
    figures = totals[variant]
    fastest, shortest = (best and best[-1] for best in (figures.fastest, figures.shortest))
    records = Game.objects.in_bulk([game for game in (fastest, shortest) if game])
    return Statistics(
        played=figures.played,
        wins=figures.wins,
        assisted_wins=figures.assisted_wins,
        streak=figures.streak,
        longest_streak=figures.longest_streak,
        fastest=records.get(fastest),
        shortest=records.get(shortest),
    )


def is_counted_win(game: Game) -> bool:
    """Whether the game is among its player's `wins`."""
    wins = Game.objects.filter(COUNTED, status=Game.Status.WON, assisted=False)
    return wins.filter(id=game.id).exists()


def recent_weeks(totals: Totals, variant: str) -> list[Week]:
    """Newest first. The first ends today, and a game counts in the week of its last move."""
    today = timezone.now().date()
    weeks = [Week(today - timedelta(days=6) - ago * WEEK) for ago in range(WEEKS_CHARTED)]
    for figures in totals.values() if variant == ALL_VARIANTS else [totals[variant]]:
        for day, (played, wins) in figures.days.items():
            if weeks[-1].start <= day <= today:
                week = weeks[(today - day) // WEEK]
                week.played += played
                week.wins += wins
    return weeks


def best_wins(
    deal: int, ranking: Ranking, *, assisted: bool, variant: str = DEFAULT.name
) -> list[Game]:
    """Each player's best win of a deal, of those made in public rooms.

    Each has its `elapsed` time, from the deal to the win. The game's clock would be unfair here:
    its host can stop it, set it, and study the cards before it starts.
    """
    if not public_lists_are_on():
        return []
    order = _RANKINGS[ranking]
    wins = Game.objects.filter(
        COUNTED,
        publicly_won(),
        variant=variant,
        deal=deal,
        status=Game.Status.WON,
        assisted=assisted,
    ).annotate(elapsed=F("ended_at") - F("created_at"))
    place = Window(RowNumber(), partition_by=F("host_id"), order_by=order)
    best = wins.annotate(own_place=place).filter(own_place=1)
    return list(best.select_related("host").order_by(*order)[:BEST_WINS_LISTED])
