"""Chat lines and offers, as frames."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db.models import Q

from games.identity.codes import digest
from games.models import Game, Offer, Remark, Room
from games.protocol import frames
from games.protocol.values import LARGEST_SEQ, Move
from games.queries.access import game_lines_for
from games.rules.moves import unpack_moves

RECENT_LINES = 100
OFFERS_SHOWN = 8
NAMES_ON_AN_OFFER = 3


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


def votes_of(offers: Collection[Offer], seq: int) -> dict[str, frames.Vote]:
    """The open offer of each person who has one."""
    distinct = {offer.packed_moves for offer in offers}
    votes = {moves: frames.Vote(seq=seq, offer=offer_id(moves)) for moves in distinct}
    return {offer.person: votes[offer.packed_moves] for offer in offers}


def merged_offers(offers: Iterable[Offer]) -> list[frames.Offer]:
    voters: defaultdict[str, list[str]] = defaultdict(list)
    for offer in offers:
        voters[offer.packed_moves].append(offer.name)
    ranked = sorted(voters.items(), key=lambda item: -len(item[1]))
    return [
        frames.Offer(
            offer=offer_id(moves),
            moves=_moves(moves),
            votes=len(names),
            names=names[:NAMES_ON_AN_OFFER],
        )
        for moves, names in ranked[:OFFERS_SHOWN]
    ]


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
