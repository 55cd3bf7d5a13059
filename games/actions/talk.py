"""Chat: who may speak, and what is held from the host until the game ends."""

from games.actions.players import enrol
from games.actions.text import clean_chat
from games.actions.writing import Change, hosted_room, locked_room, newest_event, revise
from games.models import Game, Player, Remark, Room
from games.people import Person
from games.protocol.refusals import Refusal


def say(room_id: int, person: Person, text: str) -> Change:
    text = clean_chat(text)
    with locked_room(room_id) as room:
        add_remark(room, newest_event(room).game, speaker_in(room, person), text=text)
        return revise(room, "last_line")


def clear_chat(room_id: int, host: Person) -> Change:
    """Deletes it from the replays of this room's games too."""
    with hosted_room(room_id, host) as room:
        room.remarks.all().delete()
        room.cleared_line = room.last_line
        return revise(room, "cleared_line")


def speaker_in(room: Room, person: Person) -> Player:
    if room.advice == Room.Advice.OFF:
        raise Refusal("forbidden", "The host has turned chat and offers off.")
    if room.restrictions.filter(person=person.id).exists():
        raise muted()
    return enrol(person)


def muted() -> Refusal:
    return Refusal("forbidden", "The host has muted you.")


def add_remark(
    room: Room, game: Game, player: Player, *, text: str = "", packed_moves: str = ""
) -> Remark:
    """The caller saves the locked room's `last_line`."""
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
        held=room.advice == Room.Advice.HELD and game.status == Game.Status.PLAYING and not by_host,
    )


def release_held_talk(room: Room, game: Game) -> None:
    """For the end of a game in a locked room."""
    if room.last_line and game.remarks.filter(held=True).update(held=False):
        revise(room)
