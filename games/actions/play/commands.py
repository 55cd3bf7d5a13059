"""The host's game commands: move, undo, redo, jump and deal."""

from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeAlias
from uuid import UUID

from django.utils import timezone

from games import rules
from games.actions import daily
from games.actions.announcements import Change
from games.actions.chat.offers import drop_offers, follow_offers
from games.actions.chat.posting import release_held_chat
from games.actions.lessons.pointing import was_pointed_out
from games.actions.play import log
from games.actions.play.deal_choice import chosen_number, chosen_title, random_deals
from games.actions.races.results import check_still_racing
from games.actions.transactions import (
    check_seq,
    locked_room,
    newest_event,
    save_revision,
    stale,
    writing,
)
from games.identity.codes import digest
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Event, Game, Room, statements
from games.protocol.commands import Deal, Jump, MakeMove, Redo, Undo
from games.protocol.refusals import Refusal
from games.protocol.values import Move, check_well_formed
from games.queries.access import check_is_host, not_at_a_table
from games.queries.play.clock import MILLISECOND, clock_reading
from games.queries.play.tree import StoredTree
from games.queries.rooms.activity import check_allows
from games.rules import tree
from games.rules.deal_tables import Difficulty
from games.rules.json_boards import variants_fitting
from games.rules.registry import VARIANTS
from games.rules.variant import AnyBoard
from games.wording import Amount, _

TreeCommand: TypeAlias = MakeMove | Undo | Redo | Jump

OLDEST_COMMAND = timedelta(days=400)


@dataclass(frozen=True, slots=True)
class Request:
    room_id: int
    host: Person
    command: TreeCommand | Deal


@dataclass(frozen=True, slots=True)
class Saved:
    seq: int
    change: Change | None
    """None when the command had been saved before."""


@dataclass(slots=True)
class LatestPosition:
    """Holds a room and its game's newest position: all that deciding its next command needs."""

    room: Room
    tree: StoredTree


def play(room_id: int, host: Person, command: TreeCommand | Deal) -> Saved:
    """Saves one command in a transaction of its own, waiting for the room's lock if need be."""
    with locked_room(room_id):
        [outcome] = play_batch([Request(room_id, host, command)], {})
        if isinstance(outcome, Refusal):
            raise outcome
        assert outcome
        return outcome


def play_batch(
    requests: Sequence[Request], positions: MutableMapping[int, LatestPosition]
) -> list[Saved | Refusal | None]:
    """Saves commands for different rooms in one transaction, and keeps `positions` up to date.

    It waits for no room's lock. The outcome is None for a room that is locked or gone.
    """
    # They go back only after the commit, so a failure leaves none ahead of the database.
    known = {
        each.room_id: latest for each in requests if (latest := positions.pop(each.room_id, None))
    }
    keys = [command_key(each.room_id, each.host.id, each.command.id) for each in requests]
    outcomes: dict[int, Saved | Refusal] = {}
    events: dict[Room, Event] = {}
    with writing():
        locked = _lock_rooms([each.room_id for each in requests], known)
        saved = _saved_seqs(keys)
        for request, key in zip(requests, keys, strict=True):
            # Before asking who hosts: a resent command gets its ack even after a hand-over.
            if key in saved:
                outcomes[request.room_id] = Saved(saved[key], None)
            elif latest := locked.get(request.room_id):
                try:
                    events[latest.room] = _decide(latest, request, key)
                except Refusal as refusal:
                    outcomes[request.room_id] = refusal
        for change in log.append(events):
            outcomes[change.room_id] = Saved(change.seq, change)
    positions.update(locked)
    return [outcomes.get(each.room_id) for each in requests]


def play_for_host(room: Room, move: Move) -> None:
    """Makes a move in a locked room, as if its host had sent it."""
    check_allows(room, "vote")
    newest = newest_event(room)
    command = MakeMove(type="move", id="vote", seq=room.seq, **move.model_dump())
    arrival = arrival_of(StoredTree(newest), command)
    event = _next_event(room, newest, arrival, command, timezone.now())
    _leave_last_race(room)
    log.append({room: event})


def saved_seq(room_id: int, host: Person, command_id: str) -> int | None:
    key = command_key(room_id, host.id, command_id)
    return _saved_seqs([key]).get(key)


def check_start(deal: int | None, board: AnyBoard | None) -> None:
    if board and deal is not None:
        raise Refusal("bad_message", _("Give a deal or a board, not both."))
    if board and board.won:
        raise Refusal(
            "bad_message", _("Every card on that board is home: there is nothing to play.")
        )


def deal_next(
    room: Room,
    game: Game,
    number: int | None,
    *,
    variant: str | None = None,
    board: AnyBoard | None = None,
    difficulty: Difficulty | None = None,
    any_deal: bool = False,
    title: str = "",
) -> Event:
    """Ends `game` in a locked room, and returns the next one's deal for `log.append`."""
    abandon(game)
    drop_offers(room)
    room.guesses.all().delete()
    if room.heir:
        # The room was offered with the game that ends here.
        room.heir = ""
        save_revision(room, "heir")
    if board is None:
        variant = variant or game.variant
        unplayed = random_deals(variant, [room.host_id], difficulty, any_deal=any_deal)
        number = number or next(unplayed)
        board = VARIANTS[variant].deal(number)
    release_held_chat(room, game)
    return log.start_game(room, board, number, difficulty=difficulty, title=title)


def abandon(game: Game) -> None:
    if game.status == Game.Status.PLAYING:
        game.status, game.ended_at = Game.Status.UNFINISHED, timezone.now()
        game.save(update_fields=["status", "ended_at"])


def _lock_rooms(
    room_ids: list[int], known: Mapping[int, LatestPosition]
) -> dict[int, LatestPosition]:
    """Locks the rooms that are free. Every change to one raises its `seq` or its `revision`."""
    positions = {}
    for room_id, *version in statements.select_in(
        Room, ("id", "seq", "revision"), room_ids, lock=True
    ):
        latest = known.get(room_id)
        if latest is None or [latest.room.seq, latest.room.revision] != version:
            room = statements.find(Room, id=room_id)
            assert room
            latest = LatestPosition(room, StoredTree(newest_event(room)))
        positions[room_id] = latest
    return positions


def _saved_seqs(keys: list[UUID]) -> dict[UUID, int]:
    rows = statements.select_in(Event, ("command", "seq"), keys)
    return {UUID(str(key)): seq for key, seq in rows}


def _decide(latest: LatestPosition, request: Request, key: UUID) -> Event:
    """Returns the command's event and moves `latest` on, or refuses and leaves it as it was."""
    room, newest, command = latest.room, latest.tree.newest, request.command
    check_is_host(room, request.host)
    now = timezone.now()
    if not room.is_table:
        check_allows(room, "play")
    elif isinstance(command, Deal):
        raise not_at_a_table()
    else:
        check_still_racing(newest.game, now)
    check_seq(room, command.seq)
    if command.after is not None and newest.command != command_key(
        room.id, request.host.id, command.after
    ):
        raise stale()
    if isinstance(command, Deal):
        board = _board_to_deal(command, newest.game)
        check_start(command.deal, board)
        number = chosen_number(command, command.variant or newest.game.variant)
        event = deal_next(
            room,
            newest.game,
            number,
            variant=command.variant,
            board=board,
            difficulty=command.difficulty,
            any_deal=command.any_deal,
            title=chosen_title(command.board_title, board, room.host_id),
        )
        if command.daily:
            daily.begin_attempt(
                event.game,
                command.daily,
                listed=bool(command.listed),
                utc_offset=command.utc_offset,
            )
        if command.deal and command.age:
            _backdate(event.game, command.age, newest.game)
        latest.tree = StoredTree(event)
    else:
        arrival = arrival_of(latest.tree, command)
        event = _next_event(room, newest, arrival, command, now)
        latest.tree.advance(event, arrival.node)
    _leave_last_race(room)
    event.command = key
    return event


def _leave_last_race(room: Room) -> None:
    """The room is back at its own game, so newcomers are not shown the last race."""
    if room.race_id:
        room.race = None
        save_revision(room, "race")


def _backdate(game: Game, age: int, previous: Game) -> None:
    """Without this, a game that was played offline would be won in no time at all."""
    # The server's time of the previous game includes its own wait for a network.
    played = 0 if previous.is_compared else previous.clock
    oldest = (game.created_at - previous.created_at) // MILLISECOND - played - 1
    game.created_at -= max(0, min(age, oldest)) * MILLISECOND
    game.save(update_fields=["created_at"])


def _board_to_deal(command: Deal, game: Game) -> AnyBoard | None:
    """Without a `variant`, a board that fits the room's game is of that game."""
    if command.board is None:
        return None
    fits = game.variant in variants_fitting(command.board.model_dump())
    return command.board.to_rules(command.variant or (game.variant if fits else None))


def _next_event(
    room: Room, newest: Event, arrival: rules.Arrival, command: TreeCommand, now: datetime
) -> Event:
    game = newest.game
    check_not_full(game)
    advised = follow_offers(room, newest.board, arrival) or was_pointed_out(room, newest, arrival)
    reading = clock_reading(newest, now)
    clock = reading if command.clock is None else hosts_reading(newest, command.clock, now)
    # A move that was delayed keeps its own time, and does not set the running clock back.
    game.clock_ahead = 0 if arrival.node.board.won else max(0, reading - clock)
    game.clock_set_at, game.clock_stopped = None, False
    event = log.advance(game, arrival, seq=room.seq + 1, at=now, clock=clock, advised=advised)
    if arrival.node.board.won:
        release_held_chat(room, game)
        daily.record_win(game, now, made_at(command, now))
    return event


def is_full(game: Game) -> bool:
    return game.last_seq - game.first_seq + 1 >= limits().game_events


def check_not_full(game: Game) -> None:
    if is_full(game):
        raise Refusal(
            "limit_reached",
            _("A game has at most %(limit)s events. Deal a new one.")
            % {"limit": Amount(limits().game_events)},
        )


def made_at(command: TreeCommand | Deal, now: datetime) -> datetime:
    """When the host says that they made a command, which may have waited for a network."""
    return now - min(command.age or 0, OLDEST_COMMAND // MILLISECOND) * MILLISECOND


def arrival_of(game_tree: tree.Tree, command: TreeCommand) -> rules.Arrival:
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


def hosts_reading(newest: Event, reading: float, now: datetime) -> int:
    """Accepts the host's clock for a delayed move, between the last event's and the game's age."""
    if newest.kind == Event.Kind.DEAL:
        return 0
    return max(min(round(reading), (now - newest.game.created_at) // MILLISECOND), newest.clock)


def command_key(room_id: int, person: str, command_id: str) -> UUID:
    return UUID(digest(f"{room_id}:{person}:{command_id}")[:32])
