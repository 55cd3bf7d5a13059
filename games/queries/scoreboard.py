"""A room's games and races with each person's wins."""

from collections import Counter

from django.db.models import Count, F, Q, QuerySet
from django.db.models.functions import Coalesce

from games.limits.definitions import limits
from games.models import Game, Player, Race, Racer, Room
from games.protocol.scoreboard import PlayedGame, Score, Scoreboard
from games.queries.history import of_variant


def scoreboard_of(room: Room, variant: str) -> Scoreboard:
    """A race is left out until it is over, since its games would show its racers the way."""
    solo = room.games.filter(of_variant(variant), race=None)
    races = room.races.filter(of_variant(variant), starts_at__isnull=False, ended_at__isnull=False)
    if since := room.link_replaced_at:
        solo = solo.filter(Q(ended_at=None) | Q(ended_at__gt=since))
        races = races.filter(ended_at__gt=since)
    limit = limits().room_games_listed
    games = _newest(solo, races, limit + 1)
    return Scoreboard(games=games[:limit], more=len(games) > limit, scores=_scores(solo, races))


def _newest(solo: QuerySet[Game], races: QuerySet[Race], limit: int) -> list[PlayedGame]:
    games = Game.objects.filter(Q(id__in=solo.values("id")) | Q(race__in=races))
    ordered = games.order_by(Coalesce("race__starts_at", "created_at").desc(), "racer__place", "id")
    as_stored = ("id", "variant", "deal", "status", "race", "score", "moves", "assisted")
    rows = ordered.values(
        *as_stored,
        "created_at",
        "nodes",
        name=F("host__name"),
        person=F("host_id"),
        place=F("racer__place"),
    )
    return [
        PlayedGame.model_validate({**row, "untouched": row["nodes"] == 1}) for row in rows[:limit]
    ]


def _scores(solo: QuerySet[Game], races: QuerySet[Race]) -> list[Score]:
    won = solo.filter(status=Game.Status.WON).values_list("host_id").annotate(Count("id"))
    wins = Counter(dict(won))
    firsts = list(Racer.objects.filter(race__in=races, place=1).values_list("person", "name"))
    wins.update(person for person, _ in firsts)
    names = dict(firsts) | dict(Player.objects.filter(id__in=list(wins)).values_list("id", "name"))
    scores = [Score(person=person, name=names[person], wins=n) for person, n in wins.items()]
    return sorted(scores, key=lambda score: (-score.wins, score.name, score.person))
