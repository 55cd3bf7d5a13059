"""The host's game commands: move, undo, redo, jump and deal."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias
from uuid import UUID

from django.utils import timezone

from games import rules
from games.actions import log
from games.actions.chat import release_held_chat
from games.actions.offers import follow_offers
from games.actions.transactions import (
    Change,
    check_seq,
    locked_room,
    newest_event,
    only_the_host,
    stale,
)
from games.identity.codes import digest
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Event, Game, Room, statements
from games.protocol.commands import Deal, Jump, MakeMove, Redo, Undo
from games.protocol.refusals import Refusal
from games.protocol.values import check_well_formed
from games.queries.clock import MILLISECOND, clock_reading
from games.queries.tree import StoredTree
from games.rules import tree

TreeCommand: TypeAlias = MakeMove | Undo | Redo | Jump


@dataclass(frozen=True, slots=True)
class Saved:
    seq: int
    change: Change | None
    """None when the command had been saved before."""


def play(room_id: int, host: Person, command: TreeCommand | Deal) -> Saved:
    with locked_room(room_id) as room:
        # Before asking who hosts: a resent command gets its ack even after a hand-over.
        if (seq := saved_seq(room_id, host, command.id)) is not None:
            return Saved(seq, None)
        if room.host_id != host.id:
            raise only_the_host()
        newest = newest_event(room)
        check_seq(room, command.seq)
        if command.after is not None and newest.command != _key(room_id, host, command.after):
            raise stale()

        key = _key(room_id, host, command.id)
        if isinstance(command, Deal):
            change = deal_next(room, newest.game, command.deal, key)
        else:
            change = _walk(room, newest, command, key)
        return Saved(change.seq, change)


def saved_seq(room_id: int, host: Person, command_id: str) -> int | None:
    saved = statements.find(Event, command=_key(room_id, host, command_id))
    return saved.seq if saved else None


def deal_next(room: Room, game: Game, number: int | None, key: UUID | None = None) -> Change:
    """Leaves `game` behind in a locked room."""
    abandon(game)
    follow_offers(room, None)
    number = number or game.rules.random_deal()
    release_held_chat(room, game)
    return log.start_game(room, game.rules.deal(number), number, key)


def abandon(game: Game) -> None:
    if game.status == Game.Status.PLAYING:
        game.status, game.ended_at = Game.Status.UNFINISHED, timezone.now()
        game.save(update_fields=["status", "ended_at"])


def _walk(room: Room, newest: Event, command: TreeCommand, key: UUID) -> Change:
    game, now = newest.game, timezone.now()
    arrival = _arrival(StoredTree(newest), command)
    if game.last_seq - game.first_seq + 1 >= limits().game_events:
        raise Refusal(
            "limit_reached", f"A game has at most {limits().game_events:,} events. Deal a new one."
        )
    advised = follow_offers(room, arrival)
    reading = clock_reading(newest, now)
    clock = reading if command.clock is None else _hosts_reading(newest, command.clock, now)
    # A move that was held up keeps its own time, and does not set the running clock back.
    game.clock_ahead = 0 if arrival.node.board.won else max(0, reading - clock)
    game.clock_set_at, game.clock_stopped = None, False
    event = log.advance(game, arrival, seq=room.seq + 1, at=now, clock=clock, advised=advised)
    event.command = key
    if arrival.node.board.won:
        release_held_chat(room, game)
    return log.append(room, event)


def _arrival(game_tree: StoredTree, command: TreeCommand) -> rules.Arrival:
    try:
        match command:
            case MakeMove():
                move = rules.Move(command.card, command.to)
                check_well_formed(game_tree.current.board, move)
                return tree.move(game_tree, move, autoplay=bool(command.autoplay))
            case Undo():
                return tree.undo(game_tree)
            case Redo():
                return tree.redo(game_tree)
            case Jump():
                return tree.jump(game_tree, command.node)
    except rules.GameOver as refused:
        raise Refusal("game_over", str(refused)) from None
    except rules.IllegalMove as refused:
        raise Refusal("illegal_move", str(refused)) from None


def _hosts_reading(newest: Event, reading: float, now: datetime) -> int:
    """Only the host knows when they made a move that was held up, so this counts, within reason."""
    if newest.kind == Event.Kind.DEAL:
        return 0
    return max(min(round(reading), (now - newest.game.created_at) // MILLISECOND), newest.clock)


def _key(room_id: int, host: Person, command_id: str) -> UUID:
    return UUID(digest(f"{room_id}:{host.id}:{command_id}")[:32])
