"""Keeping a mute or a removal with someone who takes another identity."""

from games.actions.chat.moderation import withdraw
from games.actions.transactions import Change, save_revision
from games.limits.definitions import limits
from games.models import Restriction


def pass_on_restrictions(person: str, other: str, *, merging: bool = False) -> list[Change]:
    """Restricts the other wherever the person is restricted, and as much. Both are locked."""
    changes = []
    restrictions = Restriction.objects.filter(person=person).select_related("room")
    for restriction in restrictions.exclude(room__host=other):
        room = restriction.room
        # Otherwise someone could take one identity after another until the host's list is full.
        if not merging and room.restrictions.count() >= limits().room_restrictions // 2:
            continue
        theirs, _is_new = room.restrictions.get_or_create(
            person=other, defaults={"name": restriction.name}
        )
        if restriction.removed and (not theirs.removed or restriction.last_line < theirs.last_line):
            theirs.removed, theirs.last_line = True, restriction.last_line
            theirs.save(update_fields=["removed", "last_line"])
        withdraw(room, theirs)
        changes.append(save_revision(room, "heir"))
    return changes
