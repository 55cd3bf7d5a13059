"""Giving a room another host."""

from django.utils import timezone

from games import activity
from games.actions.daily import record_hand_over
from games.actions.players import enrol
from games.actions.transactions import Change, newest_event, save_revision
from games.identity.people import Person
from games.models import Game, Player, Room


def make_host(room: Room, person: Person) -> Change:
    """A game in play goes with the room, to one who has been seeing its verdicts."""
    change = set_host(room, enrol(person))
    game = newest_event(room).game
    if game.status == Game.Status.PLAYING:
        game.former_host, game.former_assisted = game.host_id or "", game.assisted
        game.host = room.host
        game.assisted |= room.verdicts and game.nodes > 1
        game.save(update_fields=["host", "assisted", "former_host", "former_assisted"])
        record_hand_over(game)
    return change


def set_host(room: Room, player: Player) -> Change:
    """The caller holds the room's row lock."""
    activity.record_on_commit("handed_over", room=room.code, person=player.id, was=room.host_id)
    room.host, room.heir, room.declined_by = player, "", ""
    room.host_seen_at = timezone.now()
    room.restrictions.filter(person=player.id).delete()
    room.offers.filter(person=player.id).delete()
    room.markings.all().delete()
    room.turn_requests.filter(player=player).delete()
    return save_revision(room, "host", "heir", "declined_by", "host_seen_at")
