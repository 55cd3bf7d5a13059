"""What the operator can do about a chat line, a room or a player, short of deleting a room."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone

from games.actions.chat.deletion import delete_line
from games.actions.transactions import Change, locked_room, raise_revisions, save_revision, writing
from games.identity.people import friendly_name
from games.models import DailyResult, Offer, Player, Racer, Remark, Restriction, Room, TurnRequest


def remove_chat_line(remark_id: int) -> Change | None:
    """Deletes a chat line, even one that remains only in a replay."""
    remarks = Remark.objects.filter(id=remark_id)
    if (remark := remarks.first()) and remark.room_id:
        return delete_line(remark.room_id, None, remark.line)
    with writing():
        remarks.delete()
    return None


def reset_title(room_id: int) -> Change:
    with locked_room(room_id) as room:
        room.title = ""
        return save_revision(room, "title")


def bar_room(room_id: int, *, barred: bool) -> Change:
    """Takes a room off the lists, and keeps it off. Lifting the bar leaves listing to its host."""
    with locked_room(room_id) as room:
        room.barred = barred
        room.public &= not barred
        return save_revision(room, "barred", "public")


def bar_result(result_id: int, *, barred: bool) -> None:
    """Takes a daily result off the standings, and keeps it off."""
    with writing():
        DailyResult.objects.filter(id=result_id).update(barred=barred)


def reset_name(person: str) -> list[Change]:
    """Gives a player the name that they had as a guest, also wherever a copy was kept."""
    copies = [model.objects.filter(person=person) for model in (Remark, Offer, Restriction)]
    entries = Racer.objects.filter(person=person)
    with writing():
        list(Player.objects.select_for_update(no_key=True).filter(id=person))
        shown_in = (
            Room.objects.filter(host=person)
            .values("id")
            .union(
                *(rows.values("room_id") for rows in copies),
                entries.values("race__room_id"),
                TurnRequest.objects.filter(player=person).values("room_id"),
            )
        )
        changes = raise_revisions(_locked_rooms(shown_in))
        for rows in (Player.objects.filter(id=person), entries, *copies):
            rows.update(name=friendly_name(person))
        return changes


def suspend(person: str) -> list[Change]:
    """Suspends a player, and unlists their rooms."""
    with writing():
        Player.objects.filter(id=person, suspended_at=None).update(suspended_at=timezone.now())
        hosted = _locked_rooms(Room.objects.filter(host=person).values("id"))
        hosted.update(public=False)
        return raise_revisions(hosted)


def lift_suspension(person: str) -> list[Change]:
    with writing():
        Player.objects.filter(id=person).update(suspended_at=None)
        return raise_revisions(_locked_rooms(Room.objects.filter(host=person).values("id")))


def _locked_rooms(room_ids: Iterable[object]) -> QuerySet[Room]:
    rooms = Room.objects.filter(id__in=room_ids).select_for_update(no_key=True)
    return Room.objects.filter(id__in=list(rooms.order_by("id").values_list("id", flat=True)))
