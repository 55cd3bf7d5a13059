"""Deleting chat lines, from the room and from its replays."""

from django.db.models import QuerySet

from games.actions.announcements import Change
from games.actions.batches import BATCH_COST, batch_transaction
from games.actions.players.profiles import current_id
from games.actions.transactions import hosted_room, locked_room, save_revision
from games.identity.people import Person
from games.models import Remark, Room
from games.protocol.refusals import Refusal
from games.queries.access import check_may_delete_line
from games.wording import _

# A page may hold lines older than any snapshot, so comparing snapshots cannot find what has gone.
DELETIONS_KEPT = 200


def delete_line(room_id: int, person: Person | None, line: int) -> Change:
    """Deleting a line again changes nothing. `person` is None when the operator does it."""
    with locked_room(room_id) as room:
        if not 1 <= line <= room.last_line:
            raise Refusal("bad_message", _("This room has no such chat line."))
        if person:
            check_may_delete_line(room, person, line)
        return delete_remarks(room, room.remarks.filter(line=line))


def shorten_chat(room_id: int, host: Person, person: str | None = None) -> bool:
    """Deletes a full batch of a person's lines, or of everyone's. False if there are too few.

    The oldest go first, or lines that had scrolled away would come back onto every page.
    """
    with batch_transaction(), hosted_room(room_id, host) as room:
        remarks = room.remarks.filter(person=current_id(person)) if person else room.remarks.all()
        keys = list(remarks.order_by("line").values_list("id", flat=True)[:BATCH_COST])
        if is_full := len(keys) == BATCH_COST:
            delete_remarks(room, Remark.objects.filter(id__in=keys))
        return is_full


def delete_lines_of(room_id: int, host: Person, person: str) -> Change:
    with hosted_room(room_id, host) as room:
        return delete_remarks(room, room.remarks.filter(person=current_id(person)))


def delete_remarks(room: Room, remarks: QuerySet[Remark]) -> Change:
    """Deletes lines of a locked room, with the offers that they carried.

    The room keeps the newest of their numbers, from which each process tells its sockets.
    """
    lines = list(remarks.order_by("line").values_list("line", flat=True))
    if not lines:
        return Change.of(room)
    room.offers.filter(line__in=remarks.values("line")).delete()
    remarks.delete()
    room.deletions += len(lines)
    kept = [*room.deleted_lines.split(), *map(str, lines)][-DELETIONS_KEPT:]
    room.deleted_lines = " ".join(kept)
    return save_revision(room, "deletions", "deleted_lines")
