"""The places and points in each round, and their sums."""

import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, cast

from cachetools import LRUCache
from django.db.models.functions import Coalesce

from games.models import Challenge, Entrant, Racer, Round
from games.protocol.challenges import ChallengeStanding
from games.protocol.races import RacerStatus
from games.queries.challenges.reading import attempt_of
from games.queries.races.placing import Placing, placings
from games.queries.races.snapshot import Entry

# Ten of the largest challenges, at about 150 bytes for each result.
RESULTS_CACHED = 200_000


@dataclass(frozen=True, slots=True)
class RoundPlaces:
    """Holds what the grid shows of one round."""

    placings: dict[str, Placing]
    playing: list[str]


class _Total(NamedTuple):
    score: int
    time: None = None


_cache: LRUCache[tuple[str, int], RoundPlaces] = LRUCache(
    RESULTS_CACHED, getsizeof=lambda places: len(places.placings) + 1
)
_cache_lock = threading.Lock()


def names_in(challenge: Challenge) -> dict[str, str]:
    """The entrants whose results count, by person."""
    entrants = challenge.entrants.filter(removed=False).order_by("id")
    return dict(entrants.values_list("person", "name"))


def entries_of(round: Round, names: Mapping[str, str], now: datetime) -> list[Entry]:
    return _read(round, names, now)[0]


def places_of(entries: list[Entry]) -> RoundPlaces:
    people = [entry.person for entry in entries]
    playing = [entry.person for entry in entries if entry.status == "racing"]
    return RoundPlaces(dict(zip(people, placings(entries), strict=True)), playing)


def cached_places(round: Round, names: Mapping[str, str], now: datetime) -> RoundPlaces:
    """An open page asks every few seconds, so a round is read again only if it may have changed.

    `names` must have been read after `round`, so that it is no older than that revision.
    """
    key = (round.pk, round.revision)
    with _cache_lock:
        if places := _cache.get(key):
            return places
    entries, is_settled = _read(round, names, now)
    places = places_of(entries)
    if is_settled:
        with _cache_lock:
            _cache[key] = places
    return places


def standings_of(
    names: Mapping[str, str], rounds: Iterable[RoundPlaces]
) -> list[ChallengeStanding]:
    columns = [each.placings for each in rounds]
    cells = [
        [placing.points if (placing := column.get(person)) else None for column in columns]
        for person in names
    ]
    totals = [_Total(sum(filter(None, row))) for row in cells]
    standings = [
        ChallengeStanding(
            person=person, name=name, points=total.score, place=placing.place, rounds=row
        )
        for (person, name), row, total, placing in zip(
            names.items(), cells, totals, placings(totals), strict=True
        )
    ]
    return sorted(standings, key=lambda standing: standing.place)


def removed_from(challenge: Challenge) -> list[Entrant]:
    return list(challenge.entrants.filter(removed=True).order_by("id"))


def _read(round: Round, names: Mapping[str, str], now: datetime) -> tuple[list[Entry], bool]:
    """The entries in the order of their starts, and whether all of them are saved results."""
    racers = Racer.objects.filter(race=round.pk).order_by("id")
    shown_game = Coalesce("game", "earlier_game")
    rows = list(racers.values_list("person", "status", "score", "moves", "time", shown_game))
    unsaved = [person for person, status, *_figures in rows if status == Racer.Status.RACING]
    live = racers.filter(person__in=unsaved).select_related("game__room")
    attempts = {racer.person: attempt_of(racer, now) for racer in live}
    entries = []
    for person, status, score, moves, time, game in rows:
        if attempt := attempts.get(person):
            status, score, moves, time = attempt.status, attempt.score, attempt.moves, attempt.time
        if person in names:
            result = (cast(RacerStatus, status), score, moves, time)
            entries.append(Entry(person, names[person], *result, game, table=None))
    return entries, not unsaved
