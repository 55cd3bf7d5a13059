"""Sending a room's presentation and marks to its audience."""

from games.protocol.lessons import Marks, Presenting
from games.queries.lessons import Lesson
from games.realtime.audience import Audience
from games.realtime.play.board_feed import BoardFeed
from games.realtime.transport.connections import Connection, ConnectionRole
from games.realtime.transport.encoding import EncodedFrames

_ROLES: tuple[ConnectionRole, ...] = ("host", "watcher", "overlay")


class LessonFeed:
    """Sends how each snapshot's lesson differs from the last, and ends it at the next State."""

    def __init__(self, audience: Audience, board: BoardFeed) -> None:
        self._audience = audience
        self._board = board
        self._lesson = audience.snapshot.lesson
        board.listeners.append(self._clear)

    @property
    def is_presenting(self) -> bool:
        return self._lesson.presenting is not None

    def greet(self, connection: Connection) -> None:
        if presenting := self._lesson.presenting:
            connection.send_buffer.send(EncodedFrames.of(presenting, "presenting"))
        for marks in _visible(self._lesson, connection.role).values():
            connection.send_buffer.send(self._encoded(marks, connection.role))

    def update(self) -> None:
        # A State from another process may have overtaken the snapshot.
        if (lesson := self._audience.snapshot.lesson).seq >= self._board.state.seq:
            self._show(lesson)

    def _clear(self) -> None:
        if self._lesson.presenting or self._lesson.marks or self._lesson.held_marks:
            self._show(Lesson(self._board.state.seq))

    def _show(self, lesson: Lesson) -> None:
        """Old marks go before the board changes and new ones come after, so none is misplaced."""
        before, self._lesson = self._lesson, lesson
        post = self._audience.broadcast.post
        for role in _ROLES:
            had, has = _visible(before, role), _visible(lesson, role)
            for person in had.keys() - has.keys():
                post(self._encoded(had[person].model_copy(update={"marks": []}), role), role)
            if lesson.presenting != before.presenting:
                post(EncodedFrames.of(lesson.presenting or Presenting(), "presenting"), role)
            for person, marks in has.items():
                if marks != had.get(person):
                    post(self._encoded(marks, role), role)

    def _encoded(self, marks: Marks, role: ConnectionRole) -> EncodedFrames:
        if role != "watcher" and not marks.host:
            marks = marks.model_copy(update={"name": self._audience.held_names.name_of(marks)})
        return EncodedFrames.of(marks, f"marks.{marks.person}")


def _visible(lesson: Lesson, role: ConnectionRole) -> dict[str, Marks]:
    """The host sees the overlay too, so held marks stay off it."""
    held = lesson.held_marks if role == "watcher" else ()
    return {marks.person: marks for marks in (*lesson.marks, *held)}
