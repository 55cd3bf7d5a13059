"""What the operator can do about a chat line, a room or a player, short of deleting a room."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.utils import timezone

from games.actions.announcements import announce
from games.actions.chat.deletion import delete_line
from games.actions.players.columns import STANDING_IN_ROOMS, rooms_naming
from games.actions.players.locking import lock_people
from games.actions.races.results import clear_titles
from games.actions.transactions import locked_room, raise_revisions, save_revision, writing
from games.identity.people import friendly_name
from games.models import (
    DailyResult,
    Entrant,
    Marking,
    Offer,
    Player,
    Racer,
    Remark,
    Restriction,
    Room,
    TurnRequest,
)
from games.protocol.players import Reconnect, Renamed
from games.protocol.values import Someone


def remove_chat_line(remark_id: int) -> None:
    """Deletes a chat line, even one that remains only in a replay."""
    remarks = Remark.objects.filter(id=remark_id)
    if (remark := remarks.first()) and remark.room_id:
        delete_line(remark.room_id, None, remark.line)
        return
    with writing():
        remarks.delete()


def reset_title(room_id: int) -> None:
    with locked_room(room_id) as room:
        room.title = ""
        # A list of rooms shows the position's title in its place.
        room.games.exclude(title="").update(title="")
        clear_titles(room.races.all())
        save_revision(room, "title")


def bar_room(room_id: int, *, barred: bool) -> None:
    """Takes a room off the lists, and keeps it off. Lifting the bar leaves listing to its host."""
    with locked_room(room_id) as room:
        room.barred = barred
        room.public &= not barred
        save_revision(room, "barred", "public")


def bar_result(result_id: int, *, barred: bool) -> None:
    """Takes a daily result off the standings, and keeps it off."""
    with writing():
        DailyResult.objects.filter(id=result_id).update(barred=barred)


def reset_name(person: str) -> None:
    """Gives a player the name that they had as a guest, also wherever a copy was kept."""
    name = friendly_name(person)
    with _changing(person) as players:
        players.update(name=name)
        for model in (Entrant, Racer, Remark, Offer, Restriction):
            model.objects.filter(person=person).update(name=name)
        announce(Renamed(someone=Someone(person=person, name=name)))
        raise_revisions(rooms_naming([person]))


def suspend(person: str) -> None:
    """Suspends a player, unlists their rooms, and ends what they had under way in others."""
    with _changing(person) as players:
        players.filter(suspended_at=None).update(suspended_at=timezone.now())
        raise_revisions(Room.objects.filter(host=person), public=False, vote_seconds=None)
        Offer.objects.filter(room__host=person).update(closes_at=None)
        raise_revisions(rooms_naming([person], STANDING_IN_ROOMS))
        Offer.objects.filter(person=person).delete()
        Marking.objects.filter(player=person).delete()
        TurnRequest.objects.filter(player=person).update(open=False)
        announce(Reconnect(people=frozenset([person])))


def lift_suspension(person: str) -> None:
    with _changing(person) as players:
        players.update(suspended_at=None)
        raise_revisions(rooms_naming([person]))


@contextmanager
def _changing(person: str) -> Iterator[QuerySet[Player]]:
    """Locks a player and their rooms, and has every process look at their sockets."""
    players = Player.objects.filter(id=person)
    with writing():
        lock_people([person])
        players.update(changed_at=timezone.now())
        yield players
