"""Chat and offers, with what is held kept from the host."""

from collections import defaultdict
from collections.abc import Iterable

from games.codes import digest
from games.models import Game, Offer, Remark, Room
from games.protocol import frames
from games.protocol.values import LARGEST_SEQ, Move
from games.rules.moves import unpack_moves

RECENT_LINES = 100
OFFERS_SHOWN = 8
NAMES_ON_AN_OFFER = 3


def recent_lines(room: Room, *, for_host: bool) -> list[frames.Line]:
    # Lines newer than this reading of the room could be held from a host that it does not know.
    remarks = room.remarks.filter(line__lte=room.last_line)
    if for_host:
        remarks = remarks.filter(held=False)
    return [_line(remark) for remark in remarks.order_by("-line")[:RECENT_LINES]][::-1]


def replay_lines(
    game: Game, person: str | None, after: int, limit: int
) -> tuple[list[frames.Line], bool]:
    """What was said during a game, and whether there is more.

    A replay never shows held lines, whoever asks: the host could open it without their cookie.
    """
    if not game.share_chat and (person is None or person != game.host_id):
        return [], False
    remarks = game.remarks.filter(held=False, line__gt=min(max(after, 0), LARGEST_SEQ))
    found = list(remarks.order_by("line")[: limit + 1])
    return [_line(remark) for remark in found[:limit]], len(found) > limit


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


def _line(remark: Remark) -> frames.Line:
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
