"""Chat lines, offers and guessers, as frames."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q

from games.identity.codes import digest
from games.models import Game, Guesser, Offer, Remark, Room
from games.models.statements import find
from games.protocol import frames
from games.protocol.values import LARGEST_SEQ, Move
from games.queries.access import game_lines_for
from games.rules.choices import choice_key
from games.rules.moves import unpack_moves
from games.rules.variant import AnyBoard

RECENT_LINES = 100
OFFERS_SHOWN = 8
NAMES_ON_AN_OFFER = 3
GUESSERS_SHOWN = 10


def recent_lines(
    room: Room, readable: Q | None, *, before: int = LARGEST_SEQ, limit: int = RECENT_LINES
) -> list[frames.Line]:
    """The newest of the `readable` lines before the line `before`, oldest first."""
    if readable is None or room.last_line == room.cleared_line:
        return []
    # Lines newer than this row of the room could be held from a host that it does not know,
    # or be said after its link was replaced.
    remarks = room.remarks.filter(readable, line__lt=min(max(before, 0), room.last_line + 1))
    return [_chat_line(remark) for remark in remarks.order_by("-line")[:limit]][::-1]


def replay_lines(
    game: Game, person: str | None, after: int, limit: int
) -> tuple[list[frames.Line], bool]:
    """What this person may read of what was said during a game, and whether there is more."""
    if (readable := game_lines_for(game, person)) is None:
        return [], False
    remarks = game.remarks.filter(readable, line__gt=min(max(after, 0), LARGEST_SEQ))
    found = list(remarks.order_by("line")[: limit + 1])
    return [_chat_line(remark) for remark in found[:limit]], len(found) > limit


class OpenOffer(NamedTuple):
    """Holds what is shown of an Offer. A thousand models would take far longer to read."""

    person: str
    name: str
    packed_moves: str
    held: bool
    closes_at: datetime | None


def open_offers(room: Room) -> list[OpenOffer]:
    """The earliest comes first."""
    rows = room.offers.order_by("id").values_list(*OpenOffer._fields) if room.has_offers else ()
    return [OpenOffer(*row) for row in rows]


def votes_of(offers: Collection[OpenOffer], seq: int) -> dict[str, frames.Vote]:
    """The open offer of each person who has one."""
    distinct = {offer.packed_moves for offer in offers}
    votes = {moves: frames.Vote(seq=seq, offer=offer_id(moves)) for moves in distinct}
    return {offer.person: votes[offer.packed_moves] for offer in offers}


def offers_frame(room: Room, offers: Sequence[OpenOffer]) -> frames.Offers:
    assert room.event
    voters: defaultdict[str, list[OpenOffer]] = defaultdict(list)
    for offer in offers:
        voters[offer.packed_moves].append(offer)
    ranked = sorted(voters.items(), key=lambda item: -len(item[1]))
    return frames.Offers(
        seq=room.seq,
        offers=[
            frames.Offer(
                offer=offer_id(moves),
                moves=_moves(moves),
                votes=len(same),
                names=[each.name for each in same[:NAMES_ON_AN_OFFER]],
                people=[each.person for each in same[:NAMES_ON_AN_OFFER]],
            )
            for moves, same in ranked[:OFFERS_SHOWN]
        ],
        tally=tally_of(room.event.board, offers)[:OFFERS_SHOWN] if offers else [],
        closes_at=offers[0].closes_at if offers else None,
    )


def tally_of(board: AnyBoard, offers: Iterable[OpenOffer]) -> list[frames.Votes]:
    """Counts offers by their first choice: the most votes first, then the earliest offered."""
    firsts = Counter(offer.packed_moves.partition(" ")[0] for offer in offers)
    named: dict[Hashable, str] = {}
    votes: Counter[str] = Counter()
    for word, count in firsts.items():
        if (key := choice_key(board, unpack_moves(word)[0])) is not None:
            votes[named.setdefault(key, word)] += count
    return [frames.Votes(move=_moves(word)[0], votes=count) for word, count in votes.most_common()]


def best_guessers(room: Room) -> list[frames.GuessScore]:
    """Among equals, the first to get there leads. The muted, removed and suspended are left out."""
    if find(Guesser, room_id=room.id) is None:
        return []
    shown = room.guessers.filter(player__suspended_at=None).exclude(
        player__in=room.restrictions.values("person")
    )
    best = shown.order_by("-points", "seq", "id").values_list("player", "player__name", "points")
    return [
        frames.GuessScore(person=person, name=name, points=points)
        for person, name, points in best[:GUESSERS_SHOWN]
    ]


def open_votes() -> dict[int, datetime]:
    """When the vote closes, for each room in which a count is running."""
    counting = Offer.objects.filter(closes_at__isnull=False).values_list("room_id", "closes_at")
    return {room_id: closes_at for room_id, closes_at in counting.distinct() if closes_at}


def offer_id(packed_moves: str) -> str:
    return digest(packed_moves)[:12]


def _chat_line(remark: Remark) -> frames.Line:
    said = {
        "line": remark.line,
        "person": remark.person,
        "name": remark.name,
        "game": remark.game_id,
        "seq": remark.seq,
        "at": remark.at,
    }
    if remark.packed_moves:
        return frames.Suggestion.model_validate(said | {"moves": _moves(remark.packed_moves)})
    return frames.Chat.model_validate(said | {"text": remark.text, "host": remark.by_host})


def _moves(packed: str) -> list[Move]:
    return [Move.of(move) for move in unpack_moves(packed)]
