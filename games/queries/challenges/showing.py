"""A challenge or one of its rounds, with all left out that the reader may not see."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.utils import timezone

from games.models import Challenge, Game, Round
from games.protocol import challenges
from games.protocol.values import Someone, board_of
from games.queries.access import may_see_cards, may_see_round_games
from games.queries.challenges.reading import attempts_by, rounds_of
from games.queries.challenges.standings import (
    RoundPlaces,
    cached_places,
    entries_of,
    names_in,
    places_of,
    removed_from,
    standings_of,
)
from games.queries.play.clock import server_time
from games.queries.races.snapshot import Entry, placed

# As many as a class has, and more than a screen can show.
TABLES_SHOWN = 40


@dataclass(frozen=True, slots=True)
class Progress:
    """Holds how someone's cards went home, and nothing that could help with the deal."""

    person: str
    name: str
    won: bool
    moments: list[tuple[int, int]]
    """The milliseconds since their start at which the score changed, and what it became."""


def show_challenge(
    challenge: Challenge, person: str | None, url: str, *, results: bool = True
) -> challenges.Challenge:
    now, rounds = timezone.now(), list(rounds_of(challenge))
    names, own = names_in(challenge), attempts_by(person, rounds, now)
    shown, places = [], []
    for round in rounds:
        entries = entries_of(round, names, now) if results else []
        places.append(places_of(entries) if results else cached_places(round, names, now))
        shown.append(_round(round, person, own.get(round.pk), names, places[-1], entries, now))
    owner, mine = challenge.owner, person is not None and person == challenge.owner_id
    return challenges.Challenge(
        id=challenge.id,
        url=url,
        title=challenge.title,
        owner=Someone(person=owner.id, name=owner.name) if owner else None,
        mine=mine,
        rounds=shown,
        standings=standings_of(names, places),
        removed=[
            Someone(person=each.person, name=each.name)
            for each in removed_from(challenge)
            if mine or each.person == person
        ],
    )


def show_round(round: Round, person: str | None) -> challenges.Round:
    now, names = timezone.now(), names_in(round.challenge)
    own, entries = attempts_by(person, [round], now).get(round.pk), entries_of(round, names, now)
    return _round(round, person, own, names, places_of(entries), entries, now)


def newest_tables(shown: challenges.Round) -> list[challenges.RoundTable]:
    """The boards of the games in `shown`: those in play first, and then the best."""
    results = sorted(shown.results, key=lambda result: result.status != "racing")
    people = {result.game: result.person for result in results if result.game}
    games = Game.objects.filter(id__in=list(people)[:TABLES_SHOWN]).order_by("id")
    return [
        challenges.RoundTable(person=people[game.id], seq=game.last_seq, board=board_of(game.board))
        for game in games
    ]


def leaders_progress(round: Round, person: str) -> Progress | None:
    """The progress of the best finished attempt by someone else whose game still exists."""
    results = placed(entries_of(round, names_in(round.challenge), timezone.now()))
    finished = (each for each in results if each.status != "racing" and each.person != person)
    leader = next((each for each in finished if each.game and each.score), None)
    game = Game.objects.filter(id=leader.game or "").first() if leader else None
    if leader is None or game is None:
        return None
    moments: list[tuple[int, int]] = []
    for event in game.events.order_by("seq"):
        if not moments or event.board.score != moments[-1][1]:
            moments.append((server_time(game, event.at), event.board.score))
    return (
        Progress(leader.person, leader.name, leader.status == "won", moments) if moments else None
    )


def _round(
    round: Round,
    person: str | None,
    own: Entry | None,
    names: dict[str, str],
    places: RoundPlaces,
    entries: list[Entry],
    now: datetime,
) -> challenges.Round:
    race = round.race
    shows_cards = may_see_cards(round, person, own, now)
    shows_games = may_see_round_games(round, person, own, now)
    if not shows_games:
        entries = [each if each.person == person else replace(each, game=None) for each in entries]
    return challenges.Round(
        number=round.number,
        variant=race.variant,
        deal=race.deal if shows_cards else None,
        board=board_of(race.start) if shows_cards and race.deal is None else None,
        title=round.title,
        note=round.note,
        seconds=race.seconds,
        closes_at=round.closes_at,
        closed=round.is_closed(now),
        shows_cards=shows_cards,
        shows_games=shows_games,
        entrants=len(places.placings),
        playing=places.playing,
        winners=[each for each, placing in places.placings.items() if placing.victory],
        attempt=_own_attempt(own, names, places) if own else None,
        results=placed(entries),
    )


def _own_attempt(
    own: Entry, names: dict[str, str], places: RoundPlaces
) -> challenges.OwnAttempt | None:
    """The reader's own result, or None if they started after the round was read."""
    if own.person not in names or own.person not in places.placings:
        return None
    result = replace(own, name=names[own.person]).shown(places.placings[own.person])
    return challenges.OwnAttempt(**dict(result), ends_at=own.ends_at, table=own.table)
