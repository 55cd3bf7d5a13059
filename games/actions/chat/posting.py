"""Posting and clearing chat, and releasing what was held from the host."""

from datetime import timedelta
from math import ceil
from uuid import UUID

from django.utils import timezone

from games.actions.announcements import Change
from games.actions.players.profiles import get_or_create_player
from games.actions.text import clean_chat
from games.actions.transactions import hosted_room, locked_room, newest_event, save_revision
from games.identity.codes import digest
from games.identity.people import Person
from games.models import Game, Player, Remark, Room
from games.models.statements import find
from games.protocol.refusals import Refusal
from games.queries.access import check_may_speak, holds_advice, is_listed
from games.wording import _


def say(room_id: int, person: Person, text: str, command_id: str | None = None) -> Change:
    """A line that is sent again with its `command_id` is posted only once."""
    text, key = clean_chat(text), None
    if command_id is not None:
        key = UUID(digest(f"{room_id}:{person.id}:{command_id!r}:{text}")[:32])
    with locked_room(room_id) as room:
        if key and find(Remark, command=key):
            return Change.of(room)
        player = speaker(room, person)
        start_pause(room, player)
        add_remark(room, newest_event(room).game, player, text=text, command=key)
        return save_revision(room, "last_line")


def clear_chat(room_id: int, host: Person) -> Change:
    """Deletes the chat, from the replays of this room's games too."""
    with hosted_room(room_id, host) as room:
        room.remarks.all().delete()
        room.cleared_line = room.last_line
        return save_revision(room, "cleared_line")


def speaker(room: Room, person: Person) -> Player:
    """Returns the row of a person who may speak in the room, and refuses anyone else."""
    check_may_speak(room, person)
    return get_or_create_player(person)


def add_remark(
    room: Room,
    game: Game,
    player: Player,
    *,
    text: str = "",
    packed_moves: str = "",
    command: UUID | None = None,
) -> Remark:
    """Adds a chat line or a suggestion. The caller saves the locked room's `last_line`."""
    by_host = player.id == room.host_id
    room.last_line += 1
    return Remark.objects.create(
        game=game,
        room=room,
        line=room.last_line,
        seq=room.seq,
        person=player.id,
        name=player.name,
        by_host=by_host,
        text=text,
        packed_moves=packed_moves,
        held=holds_advice(room, game) and not by_host,
        public=is_listed(room),
        command=command,
    )


def release_held_chat(room: Room, game: Game) -> None:
    """Shows the host what was held, once the game has ended or they have opened advice."""
    if room.last_line and game.remarks.filter(held=True).update(held=False):
        room.releases += 1
        save_revision(room, "releases")


def start_pause(room: Room, player: Player) -> None:
    """Refuses a line that comes too soon, or starts the next pause. It needs the row lock."""
    if not room.slow_seconds or player.id == room.host_id:
        return
    now, length = timezone.now(), timedelta(seconds=room.slow_seconds)
    room.chat_pauses.filter(since__lte=now - length).delete()
    pause, is_new = room.chat_pauses.get_or_create(player=player, defaults={"since": now})
    if not is_new:
        wait = ceil((pause.since + length - now).total_seconds())
        message = _("The chat is slowed. You can write again in %(seconds)s s.")
        raise Refusal("rate_limited", message % {"seconds": wait}, retry_after=wait)
