"""Lines that watchers offer: making, dismissing, and following them as the host plays."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.db.models import Q

from games import rules
from games.actions.announcements import Change
from games.actions.chat.posting import add_remark, speaker, start_pause
from games.actions.transactions import (
    check_seq,
    hosted_room,
    locked_room,
    newest_event,
    save_revision,
)
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Offer, Remark, Room
from games.protocol.refusals import Refusal
from games.protocol.values import play_line
from games.queries.access import check_may_suggest, holds_advice
from games.queries.chat import RECENT_LINES, offer_id
from games.rules.cards import is_card
from games.rules.moves import pack_moves, unpack_moves
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard, turns_up_a_card
from games.wording import _


def suggest(room_id: int, watcher: Person, seq: int, moves: list[rules.Move]) -> Change:
    """A watcher has one open offer, so a new one replaces their last.

    Offering the same line as someone else is a vote. The chat tells of each vote only once.
    """
    if len(moves) > (limit := limits().suggestion_moves):
        raise Refusal(
            "limit_reached",
            _("A line has at most %(limit)s moves; this one has %(length)s.")
            % {"limit": limit, "length": len(moves)},
        )
    with locked_room(room_id) as room:
        check_may_suggest(room, watcher)
        player = speaker(room, watcher)
        check_seq(room, seq)
        newest = newest_event(room)
        _check_line(newest.board, moves)
        packed = _as_offered(room, _offered_part(newest.board, moves))
        if room.offers.filter(person=player.id, packed_moves=packed).exists():
            return Change.of(room)
        start_pause(room, player)
        remark = _earlier_vote(room, player.id, packed) or add_remark(
            room, newest.game, player, packed_moves=packed
        )
        room.offers.filter(person=player.id).delete()
        Offer.objects.create(
            room=room,
            person=player.id,
            name=player.name,
            line=remark.line,
            packed_moves=packed,
            held=holds_advice(room, newest.game),
        )
        room.has_offers = True
        return save_revision(room, "last_line", "has_offers")


def dismiss(room_id: int, host: Person, offer: str) -> Change:
    with hosted_room(room_id, host) as room:
        shown = room.offers.filter(held=False)
        lines = set(shown.values_list("packed_moves", flat=True))
        shown.filter(packed_moves__in=[line for line in lines if offer_id(line) == offer]).delete()
        return save_revision(room)


def follow_offers(room: Room, arrival: rules.Arrival | None) -> bool:
    """Shortens the offers that began with this move and drops the rest, in a locked room.

    Returns whether the host had been shown one of the former: whether advice was taken.
    """
    if not room.has_offers:
        return False
    advised = False
    kept: list[Offer] = []
    if arrival and arrival.kind in ("move", "redo"):
        made = variant_of(arrival.node.board).move_of(arrival.steps)
        rests: dict[str, str] = {}
        for offer in room.offers.filter(_begins_with(made)):
            advised |= not offer.held
            line = offer.packed_moves
            if line not in rests:
                rests[line] = pack_moves(_offered_part(arrival.node.board, unpack_moves(line)[1:]))
            if rests[line]:
                offer.packed_moves = rests[line]
                kept.append(offer)
    room.offers.all().delete()
    Offer.objects.bulk_create(kept)
    room.has_offers = bool(kept)
    save_revision(room, "has_offers")
    return advised


def _begins_with(move: rules.Move) -> Q:
    """A pair is the same move whichever of its cards is named first."""
    ways = [move, rules.Move(move.to, move.card)] if is_card(move.to) else [move]
    words = pack_moves(ways).split()
    longer = (Q(packed_moves__startswith=f"{word} ") for word in words)
    return reduce(or_, longer, Q(packed_moves__in=words))


def _as_offered(room: Room, moves: list[rules.Move]) -> str:
    """Packs a line. Its pairs are named in the order of an open offer of it, if there is one."""
    if any(is_card(move.to) for move in moves):
        unordered = [{move.card, move.to} for move in moves]
        for line in set(room.offers.values_list("packed_moves", flat=True)):
            if [{move.card, move.to} for move in unpack_moves(line)] == unordered:
                return line
    return pack_moves(moves)


def _earlier_vote(room: Room, person: str, packed: str) -> Remark | None:
    if not room.offers.filter(packed_moves=packed).exists():
        return None
    recent = room.remarks.filter(line__gt=room.last_line - RECENT_LINES)
    return recent.filter(person=person, seq=room.seq, packed_moves=packed).first()


def _check_line(board: AnyBoard, moves: list[rules.Move]) -> None:
    if board.won:
        raise Refusal("game_over", str(rules.GameOver()))
    play_line(board, moves)


def _offered_part(board: AnyBoard, moves: Iterable[rules.Move]) -> list[rules.Move]:
    """A line ends at the move that turns up a card, since the next move could give that card away.

    The host's autoplay may have made some of its moves already, or spoilt its end.
    """
    part = []
    for move in moves:
        if move.to == rules.HOME and board.is_home(move.card):
            continue
        try:
            before, board = board, variant_of(board).play(board, move).board
        except rules.IllegalMove:
            break
        part.append(move)
        if turns_up_a_card(before, board):
            break
    return part
