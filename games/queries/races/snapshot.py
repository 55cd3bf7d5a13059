"""Working out from a race's saved times how it stands, and who may see what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from games.protocol import races
from games.protocol.frames import State
from games.protocol.races import RacerStatus, RaceStatus
from games.queries.play.clock import MILLISECOND
from games.queries.races.placing import Placing, placings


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
    ends_at: datetime | None = None
    """Only an attempt at a round has a time limit of its own."""

    def shown(self, placing: Placing) -> races.Racer:
        return races.Racer(
            person=self.person,
            name=self.name,
            status=self.status,
            score=self.score,
            moves=self.moves,
            time=self.time,
            place=placing.place,
            points=placing.points,
            victory=placing.victory,
            game=self.game,
        )


def placed(entries: Sequence[Entry]) -> list[races.Racer]:
    """The results of a race or a round, in the order of their places."""
    results = map(Entry.shown, entries, placings(entries))
    return sorted(results, key=lambda result: result.place)


@dataclass(frozen=True, slots=True)
class RaceSnapshot:
    """Holds a race as it was read. What depends on the time is worked out when it is asked for."""

    id: str
    variant: str
    deal: int | None
    title: str
    seconds: int
    starts_at: datetime | None
    ends_at: datetime | None
    saved_end: datetime | None
    entries: dict[str, Entry]
    """By person, in the order in which they joined."""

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
        entries = list(self.entries.values())
        if self.status(now) == "over":
            entries = [replace(e, status="out") if e.status == "racing" else e for e in entries]
        if not self.has_run(now):
            entries = [replace(entry, game=None) for entry in entries]
        return placed(entries)

    def shown(self, now: datetime, person: str | None) -> races.Race:
        views = self.views(now)
        return views.get(person, views[None])

    def views(self, now: datetime) -> dict[str | None, races.Race]:
        """The race as each racer may see it, and under None as everyone else may."""
        racers, racing, has_run = self.standings(now), self.racing(now), self.has_run(now)
        ended_at = self.ended_at(now)
        race = races.Race(
            id=self.id,
            variant=self.variant,
            status=self.status(now),
            deal=self.deal if has_run else None,
            title=self.title,
            seconds=self.seconds,
            starts_at=self.starts_at,
            ends_at=self.ends_at,
            ended_at=ended_at,
            timed_out=bool(ended_at and self.ends_at and ended_at >= self.ends_at),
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
