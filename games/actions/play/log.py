"""Appending to a game's log, and keeping the game's figures in step with it."""

from collections.abc import Mapping
from datetime import datetime

from django.utils import timezone

from games.actions.announcements import Change, announce
from games.models import Event, Game, Race, Room, statements
from games.queries.play.clock import server_time
from games.queries.play.games import state_after
from games.rules import Arrival, tree
from games.rules.moves import pack_steps
from games.rules.variant import AnyBoard

_FIGURES = ("packed_board", "last_seq", "nodes", "score", "moves", "advised")
_TIMES = ("clock", "clock_ahead", "clock_set_at", "clock_stopped", "active_at")


def advance(
    game: Game, arrival: Arrival, *, seq: int, at: datetime, clock: int = 0, advised: bool = False
) -> Event:
    """The event for an arrival. It moves `game` on to match, and saves neither."""
    node = arrival.node
    clock = server_time(game, at) if game.is_compared else clock
    opens_node = arrival.kind == "deal" or node.id == game.nodes
    game.nodes = max(game.nodes, node.id + 1)
    game.packed_board = node.board.pack()
    game.last_seq = seq
    game.score = node.board.score
    game.moves = node.depth
    game.clock = clock
    game.advised |= advised
    game.active_at = at
    if node.board.won:
        game.status, game.ended_at = Game.Status.WON, at
    event = Event(
        game=game,
        seq=seq,
        kind=arrival.kind,
        at=at,
        node=node.id,
        parent=node.parent,
        opens_node=opens_node,
        moves=node.depth,
        clock=clock,
        advised=advised,
        packed_steps=pack_steps(arrival.steps),
        packed_board=game.packed_board,
    )
    # This saves unpacking them again for the State.
    event.board, event.steps = node.board, arrival.steps
    return event


def start_game(
    room: Room,
    board: AnyBoard,
    deal: int | None,
    race: Race | None = None,
    *,
    difficulty: str | None = None,
    title: str = "",
) -> Event:
    """Saves a locked room's next game, and returns its deal for `append`."""
    now, seq = (race and race.starts_at) or timezone.now(), room.seq + 1
    game = Game(
        room=room,
        host_id=room.host_id,
        race=race,
        in_public=room.public,
        variant=board.variant,
        deal=deal,
        difficulty=difficulty or "",
        title=title,
        packed_start=board.pack(),
        first_seq=seq,
        created_at=now,
    )
    event = advance(game, tree.begin(board), seq=seq, at=now)
    game.save(force_insert=True)
    return event


def append(events: Mapping[Room, Event]) -> list[Change]:
    """Saves and announces the next event of each locked room, in three or four statements."""
    if not events:
        return []
    statements.insert(list(events.values()))
    for room, event in events.items():
        room.event, room.seq, room.active_at = event, event.seq, event.at
    statements.update([event.game for event in events.values()], (*_FIGURES, *_TIMES))
    # SQLite rewrites the index of any column that is set, so other moves leave these two out.
    if won := [event.game for event in events.values() if event.board.won]:
        statements.update(won, ("status", "ended_at"))
    statements.update(list(events), ("event_id", "seq", "active_at"))
    changes = [
        Change(room.id, room.seq, room.revision, state_after(event), _race_room_id(event.game))
        for room, event in events.items()
    ]
    for change in changes:
        announce(change)
    return changes


def _race_room_id(game: Game) -> int | None:
    return game.race.room_id if game.race else None
