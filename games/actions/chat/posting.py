"""Chat: who may speak, and what is held from the host until the game ends."""

from games.actions.abuse.slow_chat import start_pause
from games.actions.players import enrol
from games.actions.text import clean_chat
from games.actions.transactions import Change, hosted_room, locked_room, newest_event, save_revision
from games.identity.people import Person
from games.models import Game, Player, Remark, Room
from games.protocol.refusals import Refusal
from games.wording import _


def say(room_id: int, person: Person, text: str) -> Change:
    text = clean_chat(text)
    with locked_room(room_id) as room:
        player = check_may_chat(room, person)
        start_pause(room, player)
        add_remark(room, newest_event(room).game, player, text=text)
        return save_revision(room, "last_line")


def clear_chat(room_id: int, host: Person) -> Change:
    """Deletes the chat, from the replays of this room's games too."""
    with hosted_room(room_id, host) as room:
        room.remarks.all().delete()
        room.cleared_line = room.last_line
        return save_revision(room, "cleared_line")


def check_may_chat(room: Room, person: Person) -> Player:
    """Returns the person's row, or refuses if chat is off or they are muted."""
    if room.advice == Room.Advice.OFF:
        raise Refusal("forbidden", _("The host has turned chat and offers off."))
    if room.restrictions.filter(person=person.id).exists():
        raise muted()
    return enrol(person)


def muted() -> Refusal:
    return Refusal("forbidden", _("The host has muted you."))


def add_remark(
    room: Room, game: Game, player: Player, *, text: str = "", packed_moves: str = ""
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
    )


def holds_advice(room: Room, game: Game) -> bool:
    return room.advice == Room.Advice.HELD and game.status == Game.Status.PLAYING


def release_held_chat(room: Room, game: Game) -> None:
    """Shows the host what was held, once the game has ended or they have opened advice."""
    if room.last_line and game.remarks.filter(held=True).update(held=False):
        room.releases += 1
        save_revision(room, "releases")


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
