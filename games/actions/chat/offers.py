"""Lines that watchers offer: making, dismissing, and following them as the host plays."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from games import rules
from games.actions.announcements import Change
from games.actions.chat.guesses import score_guesses
from games.actions.chat.posting import add_remark, start_pause
from games.actions.players.profiles import get_or_create_player, known_players
from games.actions.transactions import hosted_room, locked_room, newest_event, save_revision, stale
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Event, Offer, Player, Remark, Room, statements
from games.protocol.refusals import Refusal
from games.protocol.values import play_line
from games.queries.access import check_may_suggest, holds_advice, restricted_among
from games.queries.chat import RECENT_LINES, offer_id
from games.queries.rooms.activity import allows, check_allows
from games.rules.choices import choice_key, same_choice
from games.rules.moves import pack_moves, unpack_moves
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard, turns_up_a_card
from games.wording import _

# Without a bound, each of a thousand voters would be sent a thousand `suggestion` frames.
SUGGESTIONS_AT_ONCE = 60


@dataclass(frozen=True, slots=True)
class OfferRequest:
    watcher: Person
    seq: int
    moves: Sequence[rules.Move]


def suggest(room_id: int, requests: Sequence[OfferRequest]) -> list[int | Refusal]:
    """Saves offers in one transaction. Each one's outcome is the room's `seq`, or a refusal.

    A watcher has one open offer, so a new one replaces their last.
    """
    with locked_room(room_id) as room:
        batch = _OfferBatch(room, [each.watcher for each in requests])
        outcomes: list[int | Refusal] = []
        for request in requests:
            try:
                batch.add(request)
                outcomes.append(room.seq)
            except Refusal as refusal:
                outcomes.append(refusal)
        batch.save()
        return outcomes


def dismiss(room_id: int, host: Person, offer: str) -> Change:
    with hosted_room(room_id, host) as room:
        shown = room.offers.filter(held=False)
        lines = set(shown.values_list("packed_moves", flat=True))
        shown.filter(packed_moves__in=[line for line in lines if offer_id(line) == offer]).delete()
        return save_revision(room)


def drop_offers(room: Room) -> None:
    """Ends every offer in a locked room, and with them any count."""
    if room.has_offers:
        room.offers.all().delete()
        room.has_offers = False
        save_revision(room, "has_offers")


def call_off_vote(room: Room) -> None:
    """For when a locked room turns to a race or a presentation, which a move would cut short."""
    if room.vote_seconds:
        drop_offers(room)


def set_vote_seconds(room: Room, seconds: int | None) -> None:
    """Starts the count afresh for the offers that are open. The caller saves the locked room."""
    if seconds != room.vote_seconds:
        room.vote_seconds = seconds
        if not allows(room, "vote"):
            call_off_vote(room)
        room.offers.update(closes_at=_end_of_new_count(room))


def follow_offers(room: Room, before: AnyBoard, arrival: rules.Arrival) -> bool:
    """Scores and shortens the offers that agree with this move, and drops the rest.

    Returns whether the host had been shown one of the former: whether advice was taken.
    """
    if not room.has_offers or arrival.kind not in ("move", "redo"):
        drop_offers(room)
        return False
    made, board = variant_of(before).move_of(arrival.steps), arrival.node.board
    lines = {line: unpack_moves(line) for line in _open_lines(room)}
    agreeing = {
        first
        for first in {moves[0] for moves in lines.values()}
        if first == made or same_choice(before, first, made)
    }
    rests = {line: moves[1:] for line, moves in lines.items() if moves[0] in agreeing}
    right = room.offers.filter(packed_moves__in=rests)
    advised = right.filter(held=False).exists()
    if rests and choice_key(before, made) is not None:
        score_guesses(room, before, right)

    left = {line: pack_moves(_offered_part(board, rest)) for line, rest in rests.items()}
    kept = list(right.filter(packed_moves__in=[line for line in left if left[line]]))
    closes_at = _end_of_new_count(room)
    for offer in kept:
        offer.packed_moves, offer.closes_at = left[offer.packed_moves], closes_at
    room.offers.all().delete()
    Offer.objects.bulk_create(kept)
    room.has_offers = bool(kept)
    save_revision(room, "has_offers")
    return advised


class _OfferBatch:
    """Decides on offers in a locked room. It reads and writes once, however many there are."""

    def __init__(self, room: Room, watchers: list[Person]) -> None:
        people = [watcher.id for watcher in watchers]
        self._room, self._newest = room, newest_event(room)
        self._players = known_players(watchers)
        self._restricted = restricted_among(room, people)
        self._lines = _open_lines(room)
        self._own = dict(
            room.offers.filter(person__in=people).values_list("person", "packed_moves")
        )
        self._count = room.offers.count()
        running = room.offers.values_list("closes_at", flat=True)[:1]
        self._closes_at = next(iter(running), None) or _end_of_new_count(room)
        self._new: dict[str, Offer] = {}

    def add(self, request: OfferRequest) -> None:
        room, watcher, board = self._room, request.watcher, self._newest.board
        check_may_suggest(room, watcher, restricted=watcher.id in self._restricted)
        if room.vote_seconds:
            check_allows(room, "vote")
        _check_line(self._newest, request)
        player = self._players.get(watcher) or get_or_create_player(watcher)
        packed = _as_offered(board, _offered_part(board, request.moves), self._lines)
        if self._own.get(player.id) == packed:
            return
        start_pause(room, player)
        remark = self._remark(player, packed)
        self._count += player.id not in self._own
        self._own[player.id] = packed
        self._lines.add(packed)
        self._new.pop(player.id, None)
        self._new[player.id] = Offer(
            room_id=room.id,
            person=player.id,
            name=player.name,
            line=remark.line if remark else 0,
            packed_moves=packed,
            held=holds_advice(room, self._newest.game),
            closes_at=self._closes_at,
        )

    def save(self) -> None:
        if self._new:
            self._room.offers.filter(person__in=self._new).delete()
            statements.insert(list(self._new.values()))
            self._room.has_offers = True
            save_revision(self._room, "last_line", "has_offers")

    def _remark(self, player: Player, packed: str) -> Remark | None:
        """Someone who returns to a line that is still offered is told of only once."""
        room = self._room
        if self._count >= SUGGESTIONS_AT_ONCE:
            return None
        recent = room.remarks.filter(line__gt=room.last_line - RECENT_LINES, seq=room.seq)
        earlier = recent.filter(person=player.id, packed_moves=packed)
        return (earlier.first() if packed in self._lines else None) or add_remark(
            room, self._newest.game, player, packed_moves=packed
        )


def _end_of_new_count(room: Room) -> datetime | None:
    return timezone.now() + timedelta(seconds=room.vote_seconds) if room.vote_seconds else None


def _open_lines(room: Room) -> set[str]:
    return set(room.offers.values_list("packed_moves", flat=True).distinct())


def _check_line(newest: Event, request: OfferRequest) -> None:
    """An offer that was made earlier in the same game stands if it can still be played."""
    board, moves = newest.board, request.moves
    if len(moves) > (limit := limits().suggestion_moves):
        raise Refusal(
            "limit_reached",
            _("A line has at most %(limit)s moves; this one has %(length)s.")
            % {"limit": limit, "length": len(moves)},
        )
    if request.seq == newest.seq:
        if board.won:
            raise Refusal("game_over", str(rules.GameOver()))
        play_line(board, moves)
        return
    if not newest.game.first_seq <= request.seq < newest.seq or choice_key(board, moves[0]) is None:
        raise stale()
    try:
        play_line(board, moves)
    except Refusal:
        raise stale() from None


def _as_offered(board: AnyBoard, moves: list[rules.Move], open_lines: set[str]) -> str:
    """Packs a line, in the words of an open offer that makes the same choices if there is one."""
    packed = pack_moves(moves)
    if packed in open_lines:
        return packed
    positions = list(_positions(board, moves))
    for line in sorted(open_lines):
        if line.count(" ") == packed.count(" "):
            pairs = zip(_positions(board, unpack_moves(line)), positions, strict=True)
            if all(theirs == ours for theirs, ours in pairs):
                return line
    return packed


def _positions(board: AnyBoard, moves: Iterable[rules.Move]) -> Iterator[Hashable]:
    for move in moves:
        board = variant_of(board).play(board, move).board
        yield variant_of(board).position_key(board)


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
