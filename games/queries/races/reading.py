"""Reading races from the database."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import cast

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.identity.codes import is_game_id
from games.limits.definitions import limits
from games.models import Game, Race, Racer
from games.protocol.races import RacerStatus
from games.protocol.refusals import Refusal
from games.queries.play.clock import server_time
from games.queries.play.games import state_after
from games.queries.races.snapshot import Entry, RaceSnapshot, Table, WatchedRace
from games.wording import _


def get_race(race_id: str) -> Race:
    """A round's race is not found, since only its challenge knows who may see it."""
    if is_game_id(race_id) and (race := Race.objects.filter(id=race_id, round=None).first()):
        return race
    raise no_such_race()


def no_such_race() -> Refusal:
    return Refusal("not_found", _("There is no such race. It may have been deleted."))


def read_race(race: Race) -> RaceSnapshot:
    return _snapshot(race, list(race.racers.select_related("game__room").order_by("id")))


def read_watched_race(race_id: str | None) -> WatchedRace | None:
    """A room without a race costs no query."""
    race = Race.objects.filter(id=race_id).first() if race_id else None
    if race is None:
        return None
    racers = list(race.racers.select_related("game__host", "game__room__event").order_by("id"))
    tables = []
    for racer in racers:
        if (game := racer.game) and game.room and (event := game.room.event):
            event.game = game
            tables.append(Table(game.room.id, racer.person, state_after(event)))
    return WatchedRace(_snapshot(race, racers), tables)


def game_ends(race_id: str) -> dict[str, datetime | None]:
    """When each racer won, gave up or ran out of time, by person."""
    return dict(Racer.objects.filter(race_id=race_id).values_list("person", "game__ended_at"))


def is_racing(person: str | None, race_id: str | None) -> bool:
    if person is None or race_id is None:
        return False
    running = Race.objects.filter(id=race_id, ended_at=None, starts_at__isnull=False)
    race = running.filter(racers__person=person).first()
    return race is not None and person in read_race(race).racing(timezone.now())


def is_racing_in(person: str | None, room_id: int | None) -> bool:
    if person is None or room_id is None:
        return False
    entered = Race.objects.filter(room=room_id, ended_at=None, racers__person=person)
    return any(person in read_race(race).racing(timezone.now()) for race in entered)


def is_racing_anywhere(person: str) -> bool:
    entered = Race.objects.filter(ended_at=None, starts_at__isnull=False, racers__person=person)
    return any(person in read_race(race).racing(timezone.now()) for race in entered)


def is_being_raced(variant: str, deal: int) -> bool:
    """Only a race that has started counts, since until then its deal may be a secret."""
    now = timezone.now()
    started = Race.objects.filter(ended_at=None, starts_at__lte=now, variant=variant, deal=deal)
    return any(not read_race(race).ended_at(now) for race in started)


def due_races() -> list[str]:
    """The races that are over but not saved, and the open ones whose host has long been away."""
    now = timezone.now()
    long_ago = now - timedelta(seconds=limits().race_host_gone_seconds)
    deserted = Race.objects.filter(
        ended_at=None, starts_at=None, created_at__lt=long_ago, room__host_seen_at__lt=long_ago
    )
    playing = Game.objects.filter(race=OuterRef("pk"), status=Game.Status.PLAYING)
    started = Race.objects.filter(ended_at=None, starts_at__lte=now).annotate(on=Exists(playing))
    return list(deserted.values_list("id", flat=True)) + [
        race_id
        for race_id, starts_at, seconds, on in started.values_list(
            "id", "starts_at", "seconds", "on"
        )
        if not on or (starts_at and starts_at + timedelta(seconds=seconds) <= now)
    ]


def already_dealt() -> Q:
    """Leaves out the games of a race that is counting down, since they would give its deal away."""
    return Q(race=None) | Q(created_at__lte=timezone.now())


def _snapshot(race: Race, racers: list[Racer]) -> RaceSnapshot:
    entries = {racer.person: entry_of(racer) for racer in racers}
    return RaceSnapshot(
        id=race.id,
        variant=race.variant,
        deal=race.deal,
        title=race.title,
        seconds=race.seconds,
        starts_at=race.starts_at,
        ends_at=race.ends_at,
        saved_end=race.ended_at,
        entries=entries,
    )


def entry_of(racer: Racer) -> Entry:
    """Until a result is saved, it follows the game, which is dated at the racer's start."""
    game = racer.game
    table = game.room.code if game and game.room else None
    status = cast(RacerStatus, racer.status)
    result = (status, racer.score, racer.moves, racer.time)
    game_id = racer.game_id or racer.earlier_game_id
    entry = Entry(racer.person, racer.name, *result, game_id, table, racer.ends_at)
    if game is None or status != "racing":
        return entry
    entry = replace(entry, score=game.score, moves=game.moves)
    if game.status == Game.Status.WON and game.ended_at:
        return replace(entry, status="won", time=server_time(game, game.ended_at))
    return entry
