"""Every column that names a person. Locking, merging and erasing all work from this list."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, Model, OuterRef, QuerySet, UniqueConstraint

from games.models import (
    Admission,
    CarryLink,
    Challenge,
    ChatPause,
    Credential,
    DailyResult,
    Entrant,
    EntryRequest,
    Game,
    Guess,
    Guesser,
    Marking,
    Offer,
    Player,
    Race,
    Racer,
    Reader,
    RecoveryKey,
    Remark,
    Report,
    Restriction,
    RevokedCredential,
    Room,
    Tally,
    TurnRequest,
)


@dataclass(frozen=True, slots=True)
class Column:
    """A foreign key to Player, or a person's id kept as text."""

    model: type[Model]
    name: str
    room: str | None = None
    """The path to the room whose lock guards the row, if it has one."""

    def naming(self, people: Collection[str]) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{f"{self.name}__in": people})

    def clashing(self, person: str, other: str) -> QuerySet[Any]:
        """The person's rows that a unique constraint forbids the other to have as well."""
        clashes = self.naming([person]).none()
        for constraint in self.model._meta.constraints:
            if isinstance(constraint, UniqueConstraint) and self.name in constraint.fields:
                same = {field: OuterRef(field) for field in constraint.fields if field != self.name}
                clashes |= self.naming([person]).filter(Exists(self.naming([other]).filter(**same)))
        return clashes


RACERS = Column(Racer, "person", "race__room")
# These say how someone stands in one room, and mean nothing once that person is gone.
STANDING_IN_ROOMS = (
    Column(Admission, "person", "room"),
    Column(ChatPause, "player", "room"),
    Column(EntryRequest, "player", "room"),
    Column(Guess, "player", "room"),
    Column(Guesser, "player", "room"),
    Column(Marking, "player", "room"),
    Column(Offer, "person", "room"),
    Column(Reader, "person", "room"),
    Column(Restriction, "person", "room"),
    Column(TurnRequest, "player", "room"),
)
ROLES_IN_ROOMS = (
    Column(Room, "founder", "id"),
    Column(Room, "heir", "id"),
    Column(Room, "declined_by", "id"),
)
COLUMNS = (
    Column(Room, "host", "id"),
    Column(Game, "host", "room"),
    Column(Game, "former_host", "room"),
    Column(Remark, "person", "room"),
    Column(Race, "titled_by", "room"),
    RACERS,
    *STANDING_IN_ROOMS,
    *ROLES_IN_ROOMS,
    Column(CarryLink, "player"),
    Column(Challenge, "owner"),
    Column(Entrant, "person"),
    Column(Credential, "player"),
    Column(DailyResult, "player"),
    Column(Player, "merged_into"),
    Column(RecoveryKey, "player"),
    Column(Report, "player"),
    Column(RevokedCredential, "person"),
    Column(Tally, "player"),
)


def rooms_naming(people: Collection[str], columns: Collection[Column] = COLUMNS) -> QuerySet[Room]:
    first, *others = (each.naming(people).values(each.room) for each in columns if each.room)
    return Room.objects.filter(id__in=first.union(*others))


def challenges_naming(people: Collection[str]) -> QuerySet[Challenge]:
    entered = Entrant.objects.filter(person__in=people).values("challenge")
    owned = Challenge.objects.filter(owner__in=people).values("id")
    return Challenge.objects.filter(id__in=entered.union(owned))
