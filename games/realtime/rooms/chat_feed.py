"""Passing on the chat and offers that one role may see."""

from games.protocol.frames import ChatCleared, EarlierChat, Vote
from games.protocol.values import Role
from games.queries.chat import RECENT_LINES
from games.queries.rooms import Snapshot, Talk
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connections
from games.realtime.transport.encoding import EncodedFrames

LINES_FOR_A_NEWCOMER = 50


class ChatFeed:
    """It is given each new reading of the room, and sends what the last one did not hold.

    Chat never crosses the channel layer. So none is lost with it, a busy room's lines go out
    together, and `queries.talk` alone decides what the host is shown. No more than
    `RECENT_LINES` go out at once, to fit a socket's send buffer: clients fetch the rest.
    """

    def __init__(self, role: Role, broadcast: Broadcast, talk: Talk) -> None:
        self._role = role
        self._broadcast = broadcast
        self._talk = talk
        self._sent = {line.line for line in talk.lines}
        self._greeting: EncodedFrames | None = None

    def greeting(self) -> EncodedFrames:
        if self._greeting is None:
            lines = self._talk.lines[-LINES_FOR_A_NEWCOMER:]
            cut = len(lines) < len(self._talk.lines)
            earlier = [EarlierChat(before=lines[0].line, released=False)] if cut else []
            offers = [self._talk.offers] if self._talk.offers.offers else []
            self._greeting = EncodedFrames.of_all([*lines, *earlier, *offers])
        return self._greeting

    def update(self, talk: Talk, *, cleared: bool) -> None:
        before, self._talk, self._greeting = self._talk, talk, None
        if cleared:
            self._broadcast.post(EncodedFrames.of(ChatCleared()), self._role)
        # When a game is deleted its lines go too, and a reading reaches further back.
        oldest = min(self._sent) if len(self._sent) == RECENT_LINES else 0
        new = [each for each in talk.lines if each.line > oldest and each.line not in self._sent]
        if new:
            self._sent = set(sorted(self._sent | {each.line for each in new})[-RECENT_LINES:])
            self._broadcast.post(EncodedFrames.of_all(new), self._role)
        if earlier := _left_out(before, talk, sent=len(new)):
            self._broadcast.post(EncodedFrames.of(earlier), self._role)
        if talk.offers != before.offers and (talk.offers.offers or before.offers.offers):
            self._broadcast.post(EncodedFrames.of(talk.offers, "offers"), self._role)


def send_votes(connections: Connections, before: Snapshot, now: Snapshot) -> None:
    """Tells each watcher whose vote has changed. One that lapses with its `seq` needs no frame."""
    seq = now.state.seq
    none = Vote(seq=seq, offer=None)
    dropped = {person: none for person, vote in before.votes.items() if vote.seq == seq}
    for person, vote in (dropped | now.votes).items():
        if vote != before.votes.get(person):
            for connection in connections.of(person):
                connection.send_buffer.send(EncodedFrames.of(vote, "vote"))


def _left_out(before: Talk, now: Talk, *, sent: int) -> EarlierChat | None:
    """The frame that tells of lines which the step from one reading to the next may have missed."""
    if not now.lines:
        return None
    if not before.lines and sent < len(now.lines):
        # Advice was off, and whoever joined then was greeted with no lines.
        return EarlierChat(before=now.lines[-1].line + 1, released=False)
    released = now.releases != before.releases
    if len(now.lines) == RECENT_LINES and (released or sent == RECENT_LINES):
        return EarlierChat(before=now.lines[0].line, released=released)
    return None
