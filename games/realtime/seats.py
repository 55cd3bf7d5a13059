"""Who sits where in a room, in this process."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.people import Person
from games.protocol.values import Role
from games.realtime.outlet import Outlet

Place: TypeAlias = Role | Literal["overlay"]


@dataclass(eq=False, slots=True)
class Seat:
    """One socket. A person with two tabs has two seats."""

    outlet: Outlet
    person: Person | None
    place: Place = "watcher"
    seq: int = 0
    """Of the newest State that it was sent."""


class Seats:
    """In order of arrival."""

    def __init__(self) -> None:
        self._at: dict[Place, dict[Seat, None]] = {"host": {}, "watcher": {}, "overlay": {}}
        self._of: dict[str, list[Seat]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._at.values()))

    def add(self, seat: Seat) -> None:
        self._at[seat.place][seat] = None
        if seat.person:
            self._of.setdefault(seat.person.id, []).append(seat)

    def discard(self, seat: Seat) -> None:
        if seat not in self._at[seat.place]:
            return
        del self._at[seat.place][seat]
        if seat.person:
            self._of[seat.person.id].remove(seat)
            if not self._of[seat.person.id]:
                del self._of[seat.person.id]

    def of(self, person: str) -> list[Seat]:
        return list(self._of.get(person, ()))

    def any_at(self, place: Place) -> bool:
        return bool(self._at[place])

    def at(self, *places: Place) -> list[Seat]:
        seats: list[Seat] = []
        for place in places:
            seats += self._at[place]
        return seats

    def all(self) -> list[Seat]:
        return self.at("host", "watcher", "overlay")
