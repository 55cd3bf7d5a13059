"""A room's games and races with each person's points and wins."""

from collections import Counter
from itertools import chain, groupby
from typing import TypeAlias

from django.db.models import Count, F, Q, QuerySet
from django.db.models.functions import Coalesce

from games.limits.definitions import limits
from games.models import Game, Player, Race, Racer, Room
from games.protocol.rooms import PlayedGame, PlayedRace, Score, Scoreboard
from games.protocol.values import Someone
from games.queries.access import games_listed_since
from games.queries.players.history import of_variant
from games.queries.races.placing import Placing, placings

_Results: TypeAlias = dict[Race, list[tuple[Racer, Placing]]]


def scoreboard_of(room: Room, variant: str, reader: str | None) -> Scoreboard:
    """A race is left out until it is over, since its games would show its racers the way."""
    solo = room.games.filter(of_variant(variant), race=None)
    races = room.races.filter(of_variant(variant), starts_at__isnull=False, ended_at__isnull=False)
    if since := games_listed_since(room, reader):
        solo = solo.filter(Q(ended_at=None) | Q(ended_at__gt=since))
        races = races.filter(ended_at__gt=since)
    limit = limits().room_games_listed
    games = _newest(solo, races, limit + 1)
    results = _results(races)
    scores = _scores(solo, results)
    names = {score.person: score.name for score in scores}
    return Scoreboard(
        games=games[:limit],
        races=[_played(race, placed, names) for race, placed in list(results.items())[:limit]],
        more=max(len(games), len(results)) > limit,
        scores=scores,
    )


def _newest(solo: QuerySet[Game], races: QuerySet[Race], limit: int) -> list[PlayedGame]:
    games = Game.objects.filter(Q(id__in=solo.values("id")) | Q(race__in=races))
    ordered = games.order_by(Coalesce("race__starts_at", "created_at").desc(), "racer__place", "id")
    as_stored = ("id", "variant", "deal", "status", "race", "score", "moves", "assisted")
    rows = ordered.values(
        *as_stored,
        "title",
        "created_at",
        "nodes",
        name=F("host__name"),
        person=F("host_id"),
        place=F("racer__place"),
    )
    return [
        PlayedGame.model_validate({**row, "untouched": row["nodes"] == 1}) for row in rows[:limit]
    ]


def _results(races: QuerySet[Race]) -> _Results:
    """Newest first. It reads the racers' saved results, which outlast their games."""
    racers = Racer.objects.filter(race__in=races).select_related("race")
    results: _Results = {}
    for race, rows in groupby(
        racers.order_by("-race__starts_at", "race_id", "id"), lambda racer: racer.race
    ):
        entrants = list(rows)
        results[race] = list(zip(entrants, placings(entrants), strict=True))
    return results


def _played(race: Race, placed: list[tuple[Racer, Placing]], names: dict[str, str]) -> PlayedRace:
    assert race.starts_at
    winners = [racer.person for racer, placing in placed if placing.victory]
    return PlayedRace(
        id=race.id,
        variant=race.variant,
        deal=race.deal,
        starts_at=race.starts_at,
        racers=len(placed),
        winners=[Someone(person=person, name=names[person]) for person in winners],
    )


def _scores(solo: QuerySet[Game], results: _Results) -> list[Score]:
    won = solo.filter(status=Game.Status.WON, assisted=False)
    wins = Counter(dict(won.values_list("host_id").annotate(Count("id"))))
    points, names = wins.copy(), dict[str, str]()
    for racer, placing in chain.from_iterable(results.values()):
        points[racer.person] += placing.points
        wins[racer.person] += placing.victory
        names.setdefault(racer.person, racer.name)
    names |= Player.objects.filter(id__in=list(points)).values_list("id", "name")
    scores = [
        Score(person=person, name=names[person], points=total, wins=wins[person])
        for person, total in points.items()
        if total
    ]
    return sorted(scores, key=lambda score: (-score.points, -score.wins, score.name, score.person))
