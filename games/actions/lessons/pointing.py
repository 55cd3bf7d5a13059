"""Rings and arrows on the board that a room is looking at. A watcher's are advice."""

from games import rules
from games.actions.announcements import Change
from games.actions.chat.posting import speaker
from games.actions.transactions import locked_room, newest_event, save_revision
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Event, Marking, Room
from games.protocol.refusals import Refusal
from games.queries.access import holds_advice
from games.queries.lessons import presentation_of
from games.queries.rooms.activity import check_allows
from games.rules.moves import pack_moves, unpack_moves
from games.rules.registry import unpack_board, variant_of
from games.rules.variant import AnyBoard
from games.wording import _

MOST_MARKS = 8


def point(room_id: int, person: Person, marks: list[rules.Move]) -> Change:
    """Replaces the person's marks. A ring is a move with no target."""
    if len(marks) > MOST_MARKS:
        message = _("You can have at most %(limit)s marks.") % {"limit": MOST_MARKS}
        raise Refusal("limit_reached", message)
    with locked_room(room_id) as room:
        if room.is_table:
            raise Refusal("forbidden", _("There is no pointing in a race."))
        check_allows(room, "point")
        by_host = person.id == room.host_id
        if not by_host:
            speaker(room, person)
        newest = newest_event(room)
        packed_board = (presentation_of(room) or newest).packed_board
        _check_marks(unpack_board(packed_board), marks)
        lapsed = room.marked_seq != room.seq
        (room.markings.all() if lapsed else room.markings.filter(player_id=person.id)).delete()
        if marks:
            Marking.objects.create(
                room=room,
                player_id=person.id,
                packed_marks=pack_moves(dict.fromkeys(marks)),
                packed_board=packed_board,
                held=holds_advice(room, newest.game) and not by_host,
            )
            _drop_oldest(room)
        room.marked_seq = room.seq
        return save_revision(room, "marked_seq")


def was_pointed_out(room: Room, newest: Event, arrival: rules.Arrival) -> bool:
    """Whether the host had been shown a watcher's arrow for this move, or ring on its card."""
    if room.marked_seq != room.seq or arrival.kind not in ("move", "redo"):
        return False
    move = variant_of(newest.board).move_of(arrival.steps)
    shown = room.markings.filter(held=False, packed_board=newest.packed_board)
    # The two cards of a pair may be named in either order.
    return any(
        {mark.card, mark.to} - {""} <= {move.card, move.to}
        for marking in shown.exclude(player_id=room.host_id)
        for mark in unpack_moves(marking.packed_marks)
    )


def _check_marks(board: AnyBoard, marks: list[rules.Move]) -> None:
    game = variant_of(board)
    for mark in marks:
        is_known = not mark.to or mark.to in game.piles or game.is_well_formed(mark)
        if mark.card not in game.deck or not is_known:
            raise Refusal("bad_message", _("This game has no such card or pile."))
        # A ring on a card that is asked for by name would tell where it lies.
        if mark.card in board.face_down:
            raise Refusal("bad_message", _("A face-down card cannot be marked."))


def _drop_oldest(room: Room) -> None:
    newest_first = room.markings.exclude(player_id=room.host_id).order_by("-id")
    if oldest := list(newest_first.values_list("id", flat=True)[limits().pointing_watchers :]):
        Marking.objects.filter(id__in=oldest).delete()
