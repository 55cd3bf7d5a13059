"""The solver's help for a host. The game is marked as assisted before they are told anything."""

from collections.abc import Iterable
from itertools import accumulate

from django.db.models import Exists, OuterRef

from games.actions.announcements import Change
from games.actions.lessons import presenting
from games.actions.play import commands
from games.actions.transactions import (
    check_seq,
    hosted_room,
    locked_room,
    newest_event,
    save_revision,
    writing,
)
from games.identity.people import Person
from games.models import Event, Game, Presentation, Room
from games.protocol.commands import Jump, Present, Rescue
from games.protocol.counted_lines import play_counted, unpack_line
from games.protocol.refusals import Refusal, no_such_room
from games.protocol.values import CountedMove
from games.queries.access import not_at_a_table, only_the_host
from games.queries.play.games import get_event
from games.queries.rooms.activity import check_allows
from games.queries.verdicts.positions import NodePosition
from games.rules import GameOver
from games.rules.variant import AnyBoard, turns_up_a_card
from games.wording import _


def position_to_help_with(room_id: int, host: Person, seq: int) -> NodePosition:
    """Refuses at once what `assist` would refuse after the search. It takes no lock."""
    room = Room.objects.select_related("event").filter(id=room_id).first()
    if room is None or room.event is None:
        raise no_such_room()
    if room.host_id != host.id:
        raise only_the_host()
    if room.is_table:
        raise not_at_a_table()
    check_allows(room, "ask_solver")
    check_seq(room, seq)
    if room.event.board.won:
        raise Refusal("game_over", str(GameOver()))
    return NodePosition(
        room.event.game_id, room.event.node, room.event.parent, room.event.packed_board
    )


def position_to_rescue(
    room_id: int, host: Person, command: Rescue
) -> NodePosition | commands.Saved:
    """A command that was saved before gets its first answer instead."""
    position: NodePosition | Refusal
    try:
        position = position_to_help_with(room_id, host, command.seq)
    except Refusal as refusal:
        position = refusal
    # This is read last, because a first copy that is saved meanwhile makes this one stale.
    if (seq := commands.saved_seq(room_id, host, command.id)) is not None:
        return commands.Saved(seq, None)
    if isinstance(position, Refusal):
        raise position
    return position


def assist(room_id: int, host: Person, seq: int) -> Change:
    with hosted_room(room_id, host) as room:
        check_seq(room, seq)
        return _mark(room, newest_event(room).game)


def rescue(room_id: int, host: Person, command: Rescue, node: int | None) -> commands.Saved:
    """Goes back to `node`. Even with nowhere to go, the host has learnt something."""
    with locked_room(room_id):
        # It may have been resent while the solver was at work on it.
        if (seq := commands.saved_seq(room_id, host, command.id)) is not None:
            return commands.Saved(seq, None)
        change = assist(room_id, host, command.seq)
        if node is None:
            return commands.Saved(change.seq, change)
        jump = Jump.model_validate(command.model_dump() | {"type": "jump", "node": node})
        return commands.play(room_id, host, jump)


def show_review(game: Game, reader: Person | None) -> None:
    """Marks the game if it is the reader's own, and in play."""
    if game.assisted or not _is_playing(game, reader):
        return
    with writing():
        # The room before the game, in the order in which every other action locks them.
        room = Room.objects.select_for_update().filter(id=game.room_id or 0).first()
        current = Game.objects.filter(id=game.id).first()
        if room and current and _is_playing(current, reader):
            _mark(room, current)


def present(room_id: int, host: Person, command: Present) -> Change:
    """Presents a game. Turning up a card of one's own game in play marks it as a review does."""
    change = presenting.present(room_id, host, command)
    shown = Presentation.objects.filter(room=room_id).select_related("game").first()
    if command.game and shown and shown.packed_moves and _is_playing(shown.game, host):
        start = get_event(shown.game, shown.at).board
        if _turns_up_a_card(start, unpack_line(shown.packed_moves)):
            show_review(shown.game, host)
    return change


def _turns_up_a_card(start: AnyBoard, moves: Iterable[CountedMove]) -> bool:
    """Each move is asked, because a line may turn the stock face down again."""
    boards = accumulate(moves, lambda board, move: play_counted(board, [move]).board, initial=start)
    return any(turns_up_a_card(start, board) for board in boards)


def show_position(board: AnyBoard, reader: Person, *, ask_first: bool = False) -> None:
    """Marks each of the reader's games in play that has been in this position, or refuses."""
    games = Game.objects.filter(host=reader.id, status=Game.Status.PLAYING, assisted=False)
    visits = Event.objects.filter(game=OuterRef("pk"), packed_board=board.pack())
    for game in games.filter(Exists(visits)):
        if ask_first:
            message = _(
                "Your game in play has been in this position. "
                "Analysing it marks that game as assisted."
            )
            raise Refusal("unconfirmed", message)
        show_review(game, reader)


def _is_playing(game: Game, person: Person | None) -> bool:
    return person is not None and game.host_id == person.id and game.status == Game.Status.PLAYING


def _mark(room: Room, game: Game) -> Change:
    if game.assisted:
        return Change.of(room)
    game.assisted = True
    game.save(update_fields=["assisted"])
    return save_revision(room)
