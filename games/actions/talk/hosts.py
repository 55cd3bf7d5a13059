"""Giving a room another host."""

from django.utils import timezone

from games import activity
from games.actions.daily import pass_attempt
from games.actions.players import enrol
from games.actions.transactions import Change, newest_event, save_revision
from games.identity.people import Person
from games.models import Game, Room


def make_host(room: Room, person: Person) -> Change:
    """The room is locked. A game in play goes with it, to one who has been seeing its verdicts."""
    activity.record_on_commit("handed_over", room=room.code, person=person.id, was=room.host_id)
    room.host, room.heir, room.declined_by = enrol(person), "", ""
    room.host_seen_at = timezone.now()
    room.restrictions.filter(person=person.id).delete()
    room.offers.filter(person=person.id).delete()
    room.markings.all().delete()
    room.turn_requests.filter(player=person.id).delete()
    game = newest_event(room).game
    if game.status == Game.Status.PLAYING:
        game.host = room.host
        game.assisted |= room.verdicts and game.nodes > 1
        game.save(update_fields=["host", "assisted"])
        pass_attempt(game)
    return save_revision(room, "host", "heir", "declined_by", "host_seen_at")
