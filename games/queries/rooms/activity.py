"""What a room is doing, and which changes that allows. Every action asks here."""

from typing import Literal, TypeAlias, get_args

from django.utils import timezone

from games.models import Race, Room
from games.protocol.refusals import Refusal
from games.protocol.values import Activity
from games.queries.lessons import presentation_of
from games.queries.races.reading import read_race
from games.queries.races.snapshot import RaceSnapshot
from games.wording import _

RoomChange: TypeAlias = Literal[
    "play",
    "delete_game",
    "ask_solver",
    "run_clock",
    "present",
    "point",
    "vote",
    "open_race",
    "replace_link",
]
"""The changes that depend on the activity. All others, such as chat and turns, never do."""

_EVERY_CHANGE = frozenset(get_args(RoomChange))
_ALLOWED: dict[Activity, frozenset[RoomChange]] = {
    "playing": _EVERY_CHANGE,
    "presenting": _EVERY_CHANGE - {"run_clock", "vote"},
    "racing": frozenset(),
}


def activity_given(race: RaceSnapshot | None, *, presenting: bool) -> Activity:
    """A room is racing from the opening of its race until that is over."""
    if race and race.status(timezone.now()) != "over":
        return "racing"
    return "presenting" if presenting else "playing"


def activity_of(room: Room) -> Activity:
    """A room with no race and no presentation costs no query."""
    race = Race.objects.filter(id=room.race_id, ended_at=None).first() if room.race_id else None
    presenting = presentation_of(room) is not None
    return activity_given(read_race(race) if race else None, presenting=presenting)


def allows(room: Room, change: RoomChange) -> bool:
    return change in _ALLOWED[activity_of(room)]


def check_allows(room: Room, change: RoomChange) -> None:
    if allows(room, change):
        return
    if change == "open_race":
        raise Refusal("limit_reached", _("A room has one race at a time. End this one first."))
    if change == "replace_link":
        # The racers play from the room's page, which they would lose.
        raise Refusal("forbidden", _("End the race before you replace the link."))
    if activity_of(room) == "presenting" and change == "vote":
        raise Refusal("forbidden", _("The vote waits while the host goes through a game."))
    raise Refusal("forbidden", _("A race is on. The room's own game waits until it is over."))
