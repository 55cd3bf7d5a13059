"""What a room is being shown in place of its game, and the marks on the board."""

import json
from dataclasses import dataclass

from games.models import Event, Presentation, Room
from games.protocol.counted_lines import play_counted, unpack_line
from games.protocol.lessons import Mark, Marks, Presenting
from games.protocol.values import LastEvent, Step, board_of
from games.queries.play.games import event_fields
from games.rules.moves import unpack_moves


@dataclass(frozen=True, slots=True)
class Lesson:
    """Holds a room's presentation and marks. Both lapse when the room passes `seq`."""

    seq: int
    presenting: Presenting | None = None
    marks: tuple[Marks, ...] = ()
    held_marks: tuple[Marks, ...] = ()
    """Only watchers see these."""


def lesson_of(room: Room) -> Lesson:
    marks: dict[bool, list[Marks]] = {False: [], True: []}
    markings = room.markings.select_related("player").order_by("id")
    for marking in markings if room.marked_seq == room.seq else ():
        frame = Marks(
            person=marking.player.id,
            name=marking.player.name,
            seq=room.seq,
            host=marking.player.id == room.host_id,
            marks=[Mark.of(move) for move in unpack_moves(marking.packed_marks)],
        )
        marks[marking.held].append(frame)
    presentation = presentation_of(room)
    presenting = _presenting(presentation) if presentation else None
    return Lesson(room.seq, presenting, tuple(marks[False]), tuple(marks[True]))


def presentation_of(room: Room) -> Presentation | None:
    if room.presented_seq != room.seq:
        return None
    return Presentation.objects.filter(room=room).first()


def _presenting(presentation: Presentation) -> Presenting | None:
    events = Event.objects.filter(game_id=presentation.game_id).select_related("game")
    if (event := events.filter(seq=presentation.at).first()) is None:
        return None
    moves = unpack_line(presentation.packed_moves)
    turn, last = play_counted(event.board, moves), event_fields(event)
    if moves:
        steps = [Step.of(step) for step in turn.steps]
        last |= {"kind": "move", "steps": steps, "moves": event.moves + len(moves)}
    return Presenting(
        game=event.game_id,
        at=event.seq,
        moves=moves,
        board=board_of(turn.board),
        variant=turn.board.variant,
        deal=event.game.deal,
        last=LastEvent.model_validate(last),
        request=json.loads(presentation.request),
    )
