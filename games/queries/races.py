"""Reading a race, and working out from its saved times how it stands and who may see what."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self, cast

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.identity.codes import is_game_id
from games.models import Game, Race, Racer
from games.protocol import races
from games.protocol.frames import State
from games.protocol.races import RacerStatus, RaceStatus
from games.protocol.refusals import Refusal
from games.queries.clock import MILLISECOND
from games.queries.games import state_after
from games.wording import _


@dataclass(frozen=True, slots=True)
class Entry:
    """Holds one racer's progress. It says `racing` until they finish, even past the time limit."""

    person: str
    name: str
    status: RacerStatus
    score: int
    moves: int
    time: int | None
    game: str | None
    table: str | None

    def rank(self) -> tuple[bool, int]:
        return (True, -self.score) if self.time is None else (False, self.time)


@dataclass(frozen=True, slots=True)
class RaceSnapshot:
    """Holds a race as it was read. What depends on the time is worked out when it is asked for."""

    id: str
    variant: str
    deal: int
    seconds: int
    starts_at: datetime | None
    saved_end: datetime | None
    entries: dict[str, Entry]
    """By person, in the order in which they joined."""

    @property
    def ends_at(self) -> datetime | None:
        return self.starts_at and self.starts_at + timedelta(seconds=self.seconds)

    def ended_at(self, now: datetime) -> datetime | None:
        if self.saved_end or not (self.starts_at and self.ends_at):
            return self.saved_end
        entries = self.entries.values()
        if all(entry.status != "racing" for entry in entries):
            last_win = max((entry.time or 0 for entry in entries), default=0)
            return self.starts_at + last_win * MILLISECOND
        return self.ends_at if now >= self.ends_at else None

    def status(self, now: datetime) -> RaceStatus:
        if self.ended_at(now):
            return "over"
        if self.starts_at is None:
            return "open"
        return "countdown" if now < self.starts_at else "running"

    def has_run(self, now: datetime) -> bool:
        return self.starts_at is not None and self.starts_at <= now

    def racing(self, now: datetime) -> frozenset[str]:
        """Those who must not see the others' games or the talk, from the countdown on."""
        if self.status(now) in ("open", "over"):
            return frozenset()
        return frozenset(each.person for each in self.entries.values() if each.status == "racing")

    def after(self, person: str, state: State) -> Self:
        """The race with a newer State of that racer's table."""
        entry = replace(self.entries[person], score=state.score, moves=state.moves)
        if state.status == "won" and self.starts_at:
            time = (state.last.at - self.starts_at) // MILLISECOND
            entry = replace(entry, status="won", time=time)
        return replace(self, entries=self.entries | {person: entry})

    def standings(self, now: datetime) -> list[races.Racer]:
        is_over, has_run = self.status(now) == "over", self.has_run(now)
        entries = sorted(self.entries.values(), key=Entry.rank)
        ranks = [entry.rank() for entry in entries]
        return [
            races.Racer(
                person=entry.person,
                name=entry.name,
                status="out" if is_over and entry.status == "racing" else entry.status,
                score=entry.score,
                moves=entry.moves,
                time=entry.time,
                place=ranks.index(entry.rank()) + 1,
                game=entry.game if has_run else None,
            )
            for entry in entries
        ]

    def shown(self, now: datetime, person: str | None) -> races.Race:
        views = self.views(now)
        return views.get(person, views[None])

    def views(self, now: datetime) -> dict[str | None, races.Race]:
        """The race as each racer may see it, and under None as everyone else may."""
        racers, racing, has_run = self.standings(now), self.racing(now), self.has_run(now)
        race = races.Race(
            id=self.id,
            variant=self.variant,
            status=self.status(now),
            deal=self.deal if has_run else None,
            seconds=self.seconds,
            starts_at=self.starts_at,
            ends_at=self.ends_at,
            ended_at=self.ended_at(now),
            table=None,
            racers=racers,
        )
        views: dict[str | None, races.Race] = {None: race}
        rivals = [racer.model_copy(update={"game": None}) for racer in racers]
        for at, own in enumerate(racers if has_run else []):
            seen = [*rivals[:at], own, *rivals[at + 1 :]] if own.person in racing else racers
            table = self.entries[own.person].table
            views[own.person] = race.model_copy(update={"table": table, "racers": seen})
        return views


@dataclass(frozen=True, slots=True)
class Table:
    room_id: int
    person: str
    state: State


@dataclass(frozen=True, slots=True)
class WatchedRace:
    race: RaceSnapshot
    tables: list[Table]


def get_race(race_id: str) -> Race:
    if is_game_id(race_id) and (race := Race.objects.filter(id=race_id).first()):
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
    race = Race.objects.filter(id=race_id, ended_at=None, racers__person=person).first()
    return race is not None and person in read_race(race).racing(timezone.now())


def is_racing_in(person: str | None, room_id: int | None) -> bool:
    if person is None or room_id is None:
        return False
    entered = Race.objects.filter(room=room_id, ended_at=None, racers__person=person)
    return any(person in read_race(race).racing(timezone.now()) for race in entered)


def due_races() -> list[str]:
    """The races that are over, and whose results have yet to be saved."""
    now = timezone.now()
    playing = Game.objects.filter(race=OuterRef("pk"), status=Game.Status.PLAYING)
    started = Race.objects.filter(ended_at=None, starts_at__lte=now).annotate(on=Exists(playing))
    return [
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
    entries = {racer.person: _entry(race, racer) for racer in racers}
    return RaceSnapshot(
        race.id, race.variant, race.deal, race.seconds, race.starts_at, race.ended_at, entries
    )


def _entry(race: Race, racer: Racer) -> Entry:
    game = racer.game
    table = game.room.code if game and game.room else None
    status = cast(RacerStatus, racer.status)
    entry = Entry(
        racer.person, racer.name, status, racer.score, racer.moves, racer.time, racer.game_id, table
    )
    if game is None or status != "racing":
        return entry
    entry = replace(entry, score=game.score, moves=game.moves)
    if game.status == Game.Status.WON and game.ended_at and race.starts_at:
        return replace(entry, status="won", time=(game.ended_at - race.starts_at) // MILLISECOND)
    return entry
