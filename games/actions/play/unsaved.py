"""Saving commands that were queued offline, wherever their room has got to since.

They are replayed on the game as the player last saw it, which gives each undo, redo and jump the
meaning that it had. Each is then saved in a transaction of its own, in the first place that fits:

1. In its own game, if that is the player's and not won. If the game has moved on, they become a
   branch of it, and its board stays where it was unless they win.
2. In a copy of that game, or for a deal in a new game. One that is under way gets a room.

A command that is saved already is passed over, so the whole queue can be sent any number of times.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import cast
from uuid import uuid4

from django.db.models import Q
from django.utils import timezone

from games import rules
from games.actions import daily
from games.actions.play import log
from games.actions.play.commands import (
    TreeCommand,
    abandon,
    arrival_of,
    check_not_full,
    command_key,
    hosts_reading,
    is_full,
    made_at,
    play,
)
from games.actions.players.profiles import get_or_create_player
from games.actions.players.tallies import recount
from games.actions.races.results import check_still_racing
from games.actions.transactions import writing
from games.identity.people import Person
from games.models import Event, Game, Player, Room, statements
from games.protocol.commands import Deal, Jump, MakeMove
from games.protocol.play import Place, SavedMoves, Unsaved
from games.protocol.refusals import Refusal
from games.queries.play.tree import StoredTree
from games.queries.rooms.activity import allows
from games.queries.rooms.reading import find_room
from games.rules import tree
from games.rules.registry import DEFAULT, VARIANTS
from games.wording import _

# The scope of the keys of commands that were not saved through a room.
NO_ROOM = 0


@dataclass(frozen=True, slots=True)
class _Played:
    """One event of the game as the player saw it."""

    arrival: rules.Arrival
    at: datetime
    clock: int
    advised: bool


def save_unsaved(
    host: Person,
    unsaved: Unsaved,
    known: Sequence[Game],
    *,
    spend: Callable[[int], object],
) -> SavedMoves:
    """`known` are those of `unsaved.games` that the host may see.

    `spend` is called first, with the events that may be written.
    """
    queue = _Queue(host, unsaved, known)
    first, *rest = unsaved.commands
    moves = [command for command in unsaved.commands if not isinstance(command, Deal)]
    has_move = any(isinstance(command, MakeMove) for command in moves)
    if isinstance(first, Deal):
        spend(len(unsaved.commands))
        start = _deal(queue, first, worth_a_game=has_move)
    else:
        start = queue.event_before(first)
        spend(start.seq - start.game.first_seq + len(moves))
        # An undo alone holds nothing that the game lacks, so it is made only where it fits.
        if not (has_move or queue.is_on_show(start) or queue.saved(first.id)):
            start = None
    if start is None:
        message = _("The game had moved on, perhaps in another tab.")
        return SavedMoves(
            game=None, place="room", won=False, room=None, refused=1 + len(rest), message=message
        )
    return _Replay(queue, start).save(moves, ended=unsaved.ended)


class _Queue:
    """Finds the room that the commands were made in, and the events that they lead from and to."""

    def __init__(self, host: Person, unsaved: Unsaved, known: Sequence[Game]) -> None:
        self.host, self._known = host, [game.id for game in known]
        room = find_room(unsaved.room)
        self.room_id = room.id if room else next((g.room_id for g in known if g.room_id), None)
        self._people = {host.id, unsaved.person or host.id}
        self._games = Game.objects.filter(
            Q(room=self.room_id) if self.room_id else Q(id__in=self._known)
        )
        # The games of someone who has merged into the host are the host's now.
        if len(self._people) > 1 and not self._games.filter(host=host.id).exists():
            raise Refusal("not_found", _("This browser is no longer the same player."))

    def saved(self, command_id: str) -> Event | None:
        scopes = {NO_ROOM, self.room_id or NO_ROOM}
        keys = [command_key(scope, who, command_id) for scope in scopes for who in self._people]
        return Event.objects.filter(command__in=keys).select_related("game").first()

    def event_before(self, command: TreeCommand) -> Event:
        theirs = Q(host=self.host.id) | Q(former_host=self.host.id) | Q(id__in=self._known)
        # A branch of a game that was left has seqs that the room's next game has too.
        at_seq = Event.objects.filter(game__in=self._games.filter(theirs), seq=command.seq)
        event = (command.after and self.saved(command.after)) or (
            at_seq.select_related("game").order_by("-game__first_seq").first()
        )
        if not event:
            raise Refusal("not_found", _("The game that you played offline has been deleted."))
        return event

    def is_on_show(self, event: Event) -> bool:
        return Room.objects.filter(id=event.game.room_id or 0, event=event).exists()

    @contextmanager
    def locked(self, room_id: int | None) -> Iterator[Room | None]:
        """Locks the host first, so that two tabs that send one queue take turns."""
        with writing():
            get_or_create_player(self.host)
            list(Player.objects.filter(id=self.host.id).select_for_update(no_key=True))
            yield statements.find(Room, id=room_id, lock=True) if room_id else None


def _deal(queue: _Queue, deal: Deal, *, worth_a_game: bool) -> Event | None:
    """Deals in the room if nothing else has happened there, or else in no room."""
    with queue.locked(queue.room_id) as room:
        if event := queue.saved(deal.id):
            return event
        if room:
            # After a branch the seq is another, and `after` alone says whether the deal fits.
            command = deal.model_copy(update={"seq": room.seq}) if deal.after else deal
            try:
                play(room.id, queue.host, command)
                return queue.saved(deal.id)
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    raise
        if not (deal.deal and worth_a_game):
            return None
        board = VARIANTS[deal.variant or DEFAULT.name].deal(deal.deal)
        began = made_at(deal, timezone.now())
        game = Game(host_id=queue.host.id, deal=deal.deal, created_at=began)
        [event] = _store(game, [_Played(tree.begin(board), began, 0, advised=False)])
        event.command = command_key(NO_ROOM, queue.host.id, deal.id)
        event.save(update_fields=["command"])
        return event


def _store(game: Game, played: Sequence[_Played]) -> list[Event]:
    """Saves a game that is in no room."""
    start = played[0].arrival.node.board
    game.variant, game.packed_start = start.variant, start.pack()
    events = [
        log.advance(game, each.arrival, seq=seq, at=each.at, clock=each.clock, advised=each.advised)
        for seq, each in enumerate(played, game.first_seq)
    ]
    game.save(force_insert=True)
    statements.insert(events)
    return events


class _Replay:
    """Plays commands on the game as the player saw it, and saves each in the game as it is."""

    def __init__(self, queue: _Queue, start: Event) -> None:
        self._queue, self._host = queue, queue.host
        self._game = start.game
        self._place: Place = "room" if start.game.room_id else "game"
        # The stored game's id of each node that may have another in `_history`.
        self._nodes: dict[int, int] = {}
        # Where the stored game stood before it was taken to the player's position.
        self._left: int | None = None
        self._history = rules.History(start.game.start)
        self._played: list[_Played] = []
        for event in start.game.events.filter(seq__lte=start.seq).order_by("seq"):
            if self._played:
                self._history.replay(cast(rules.Kind, event.kind), event.node, event.steps)
            self._remember(event)

    def save(self, commands: Sequence[TreeCommand], *, ended: bool) -> SavedMoves:
        done, message = 0, ""
        try:
            for command in commands:
                self._play(command)
                done += 1
        except Refusal as refusal:
            if refusal.code not in ("illegal_move", "game_over", "bad_message", "limit_reached"):
                raise
            message = refusal.message
        self._finish(ended=ended)
        shown_in = Room.objects.filter(host=self._host.id, is_table=False, event__game=self._game)
        return SavedMoves(
            game=self._game.id if done or not commands else None,
            place=self._place,
            won=self._history.current.board.won,
            room=shown_in.values_list("code", flat=True).first(),
            refused=len(commands) - done,
            message=message,
        )

    def _play(self, command: TreeCommand) -> None:
        arrival = arrival_of(self._history, command)
        with self._locked() as room:
            event = self._queue.saved(command.id) or self._save(command, arrival, room)
        if event.game_id != self._game.id:
            self._follow_copy(event.game)
        self._nodes[arrival.node.id] = event.node
        self._history.add(arrival)
        self._remember(event)

    def _remember(self, event: Event) -> None:
        arrival = self._history.arrivals[-1]
        self._played.append(_Played(arrival, event.at, event.clock, event.advised))

    @contextmanager
    def _locked(self) -> Iterator[Room | None]:
        """Locks the game and reads it anew. It gives the room, if that is showing the game."""
        with self._queue.locked(self._game.room_id) as room:
            game = statements.find(Game, id=self._game.id, lock=True)
            if game is None:
                raise Refusal("not_found", _("The game that you played offline has been deleted."))
            self._game = game
            yield room if room and room.event_id == self._newest().id else None

    def _newest(self) -> Event:
        event = self._game.events.get(seq=self._game.last_seq)
        event.game = self._game
        return event

    def _save(self, command: TreeCommand, arrival: rules.Arrival, room: Room | None) -> Event:
        if not self._is_open():
            # A deleted room's commands cannot be told by their keys, but can by where they led.
            same = {"node": arrival.node.id, "packed_board": arrival.node.board.pack()}
            if event := self._game.events.filter(seq=command.seq + 1, **same).first():
                return event
            self._follow_copy(self._copy())
            room = None
        elif room and not allows(room, "play"):
            raise Refusal("unavailable", _("Your moves are saved when the room's race is over."))
        elif not room and self._place == "room":
            self._place = "branch"

        here, stands_at = self._stored(self._history.current), self._newest().node
        if stands_at != here:
            self._append(_jump(here), room)
            self._left, self._place = stands_at, "branch"
        if command.type == "jump" or (command.type == "redo" and self._place != "room"):
            # A redo would follow whichever branch was visited last.
            node = self._stored(arrival.node)
            command = Jump(type="jump", id=command.id, seq=0, node=node, clock=command.clock)
        return self._append(command, room)

    def _stored(self, node: rules.Node) -> int:
        return self._nodes.get(node.id, node.id)

    def _is_open(self) -> bool:
        """Whether the game is the host's, and more can be played in it."""
        game = self._game
        if game.race_id:
            try:
                check_still_racing(game, timezone.now())
            except Refusal:
                return False
        return game.host_id == self._host.id and game.status != Game.Status.WON

    def _copy(self) -> Game:
        """Only the copy of a game that its player handed over counts. Any other is as an import."""
        original = self._game
        counts = original.former_host == self._host.id and original.host_id != self._host.id
        game = Game(
            host_id=self._host.id,
            deal=original.deal,
            title=original.title,
            daily=original.daily if counts else None,
            assisted=original.former_assisted if counts else original.assisted,
            imported=not counts,
            status=Game.Status.PLAYING if counts else Game.Status.UNFINISHED,
            created_at=original.created_at,
        )
        _store(game, self._played)
        return game

    def _follow_copy(self, game: Game) -> None:
        self._game, self._nodes, self._left, self._place = game, {}, None, "game"

    def _append(self, command: TreeCommand, room: Room | None) -> Event:
        game = self._game
        if room:
            room.refresh_from_db(fields=["seq"])
            command = command.model_copy(update={"seq": room.seq, "after": None})
            play(room.id, self._host, command)
            game.refresh_from_db()
            return self._newest()
        check_not_full(game)
        recount(Game.objects.filter(id=game.id))
        newest, now = self._newest(), timezone.now()
        arrival = arrival_of(StoredTree(newest), command)
        clock = hosts_reading(newest, command.clock or 0, now)
        event = log.advance(game, arrival, seq=newest.seq + 1, at=now, clock=clock)
        event.command = command_key(NO_ROOM, self._host.id, command.id)
        event.save()
        game.save()
        if arrival.node.board.won:
            daily.record_win(game, now, made_at(command, now))
        return event

    def _finish(self, *, ended: bool) -> None:
        with self._locked() as room:
            game = self._game
            if not self._is_open():
                return
            if self._left is not None and not is_full(game):
                self._append(_jump(self._left), room)
            if game.room_id is None and game.status == Game.Status.PLAYING:
                if ended:
                    abandon(game)
                else:
                    self._open_room()

    def _open_room(self) -> None:
        newest, host = self._newest(), self._host.id
        room = Room.objects.create(host_id=host, founder=host, event=newest, seq=newest.seq)
        self._game.room = room
        self._game.save(update_fields=["room"])


def _jump(node: int) -> Jump:
    return Jump(type="jump", id=uuid4().hex, seq=0, node=node)
