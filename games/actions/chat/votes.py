"""Playing the move that a room's watchers have voted for."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from games.actions.chat.offers import drop_offers
from games.actions.play.commands import play_for_host
from games.actions.transactions import locked_room, newest_event
from games.protocol.refusals import Refusal
from games.queries.chat import open_offers, tally_of


def close_vote(room_id: int) -> None:
    """Does nothing unless a vote is due, so any number of processes may call it at once."""
    with locked_room(room_id) as room:
        if not room.offers.filter(closes_at__lte=timezone.now()).exists():
            return
        for winner in tally_of(newest_event(room).board, open_offers(room))[:1]:
            # The game's log may be full.
            with suppress(Refusal), transaction.atomic():
                play_for_host(room, winner.move)
                return
        drop_offers(room)
