"""Recording who may read which part of a room's past. `queries.access` reads these records."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils import timezone

from games.actions.transactions import newest_event
from games.models import Game, Reader, Room


def keep_past_private(room: Room, present: Iterable[str]) -> None:
    """Leaves what a locked room has said and played so far to those who have been in it.

    The caller is about to make the room public, and saves `last_private_line` and `listed_at`.
    """
    speakers = room.remarks.filter(line__gt=room.last_private_line).values_list("person")
    others = speakers.union(
        room.games.values_list("host"), room.races.values_list("racers__person")
    )
    people = {room.host_id, room.founder, *present, *(person for (person,) in others)}
    so_far = {"last_hidden_line": room.last_private_line, "since": room.listed_at}
    rows = [Reader(room=room, person=person, **so_far) for person in people if person]
    Reader.objects.bulk_create(rows, ignore_conflicts=True)
    room.last_private_line, room.listed_at = room.last_line, timezone.now()
    # The host shared it with those whom they gave its id, and everyone is about to have that.
    Game.objects.filter(id=newest_event(room).game_id).update(share_chat=False)


def hide_past_from(room: Room, person: str) -> None:
    """Someone who is let back in does not get what was said while they were out."""
    hidden = {"last_hidden_line": room.last_line}
    room.readers.update_or_create(
        person=person, defaults=hidden, create_defaults=hidden | {"since": room.listed_at}
    )


def stop_sharing_chat(room: Room, game: Game) -> None:
    """Hides later chat from this game's replay, when the room's link is replaced.

    People who had the old link know the game's id. If the room was handed over after this game
    was won, the game's own host may be one of them, so it is hidden from them too.
    """
    if game.last_shared_line is None:
        game.last_shared_line = room.last_line
    if game.last_hosted_line is None and game.host_id != room.host_id:
        game.last_hosted_line = room.last_line
    game.save(update_fields=["last_shared_line", "last_hosted_line"])


def keep_removals(room: Room) -> None:
    """A deleted room forgets whom it removed, so its games stop giving what they must not read."""
    removals = dict(room.restrictions.filter(removed=True).values_list("person", "last_line"))
    if not removals:
        return
    _end_at(room, Q(), "last_shared_line", min(removals.values()))
    for host in set(room.games.filter(host__in=removals).values_list("host", flat=True)):
        _end_at(room, Q(host=host), "last_hosted_line", removals[host])


def _end_at(room: Room, games: Q, bound: str, line: int) -> None:
    later = room.remarks.filter(line__gt=line).values("game_id")
    room.games.filter(games, id__in=later).exclude(**{f"{bound}__lt": line}).update(**{bound: line})
