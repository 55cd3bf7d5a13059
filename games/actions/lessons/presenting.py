"""Showing a room a position of a saved game.

A presentation notes the room's `seq`. So the next event ends it, and a move does no work for that.
"""

import json

from django.db.models import F, Q
from django.utils import timezone

from games.actions.announcements import Change
from games.actions.chat.offers import call_off_vote
from games.actions.play.clock import update_clock
from games.actions.transactions import hosted_room, lock_rooms, raise_revisions, save_revision
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Game, Presentation, Room
from games.protocol.commands import Present
from games.protocol.counted_lines import pack_line, play_counted, unpack_line
from games.protocol.refusals import Refusal
from games.protocol.values import CountedMove
from games.queries.access import check_may_present
from games.queries.lessons import presentation_of
from games.queries.play.games import get_event, get_game
from games.queries.rooms.activity import check_allows
from games.wording import _


def present(room_id: int, host: Person, command: Present) -> Change:
    with hosted_room(room_id, host) as room:
        before = presentation_of(room)
        if command.game is None:
            if before:
                room.presented_seq = room.marked_seq = 0
            return save_revision(room, "presented_seq", "marked_seq")
        check_allows(room, "present")
        game = get_game(command.game)
        check_may_present(game, host)
        presentation = _checked(room, game, command, _kept_moves(before, command))
        presentation.save()
        if before is None or before.packed_board != presentation.packed_board:
            room.marked_seq = 0
        room.presented_seq, room.active_at = room.seq, timezone.now()
        # It takes the place of the last race's result, and the room's own game waits.
        room.race = None
        update_clock(room, running=False)
        call_off_vote(room)
        return save_revision(room, "presented_seq", "marked_seq", "active_at", "race")


def end_presentations_of(game_id: str, room_id: int | None) -> None:
    """Locks the game's own room and those that present it, and takes the latter back to live."""
    presenting = Presentation.objects.filter(game_id=game_id, room__presented_seq=F("room__seq"))
    is_presenting = Q(id__in=presenting.values("room_id"))
    lock_rooms(Room.objects.filter(is_presenting | Q(id=room_id)))
    raise_revisions(Room.objects.filter(is_presenting), presented_seq=0, marked_seq=0)


def _kept_moves(before: Presentation | None, command: Present) -> list[CountedMove]:
    same_start = before and (before.game_id, before.at) == (command.game, command.at)
    line = unpack_line(before.packed_moves) if before and same_start else []
    if command.keep > len(line):
        raise Refusal("bad_message", _("The line on show has too few moves to go on from."))
    return line[: command.keep]


def _checked(room: Room, game: Game, command: Present, kept: list[CountedMove]) -> Presentation:
    moves = [*kept, *command.moves]
    if len(moves) > (limit := limits().presented_moves):
        message = _("A presented line has at most %(limit)s moves.") % {"limit": limit}
        raise Refusal("limit_reached", message)
    if command.at is None:
        raise Refusal("bad_message", _("`at` is the seq of one of the game's events."))
    event = get_event(game, command.at)
    return Presentation(
        room=room,
        game=game,
        at=event.seq,
        packed_moves=pack_line(moves),
        packed_board=play_counted(event.board, moves).board.pack(),
        # PostgreSQL stores no NUL, which an id may hold.
        request=json.dumps(command.id),
    )
