"""Sending chat lines, offers and votes to a room's audience."""

from collections import defaultdict

from games.protocol.frames import ChatCleared, EarlierChat, Line, LineDeleted, Vote
from games.protocol.values import Role
from games.queries.chat import RECENT_LINES
from games.queries.rooms.reading import Snapshot, VisibleChat
from games.realtime.audience import Audience
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames

LINES_FOR_A_NEWCOMER = 50


class ChatFeed:
    """Compares each snapshot of a room with the one before, and sends the chat that is new.

    Chat never crosses the channel layer. So none is lost with it, a busy room's lines go out
    together, and `queries.access` alone decides what each person is shown.
    """

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._roles = {
            role: RoleChat(role, audience, chat) for role, chat in audience.snapshot.chat.items()
        }

    def greet(self, connection: Connection, role: Role) -> None:
        history = self._roles[role].greeting(self._audience.last_hidden_line(connection))
        if history.data:
            connection.send_buffer.send(history)
        if vote := connection.person and self._audience.snapshot.votes.get(connection.person.id):
            connection.send_buffer.send(EncodedFrames.of(vote, "vote"))

    def greet_overlay(self, connection: Connection) -> None:
        if "overlay_offer" in connection.groups:
            offers = self._audience.snapshot.chat["host"].offers
            connection.send_buffer.send(EncodedFrames.of(offers, "offers"))

    def update(self, before: Snapshot, now: Snapshot) -> None:
        self._send_deletions(now.deletions - before.deletions, now.deleted_lines)
        for role, chat in self._roles.items():
            chat.update(now.chat[role], cleared=now.cleared_line != before.cleared_line)
        self._send_votes(before, now)
        # A host sees their own stream, so its overlay is shown no offer that is held from them.
        if (offers := now.chat["host"].offers) != before.chat["host"].offers:
            self._audience.broadcast.post(EncodedFrames.of(offers, "offers"), "overlay_offer")

    def _send_deletions(self, count: int, last_lines: list[int]) -> None:
        """When more lines have gone than the room remembers, the chat is sent afresh."""
        if count > len(last_lines):
            frames = EncodedFrames.of(ChatCleared())
            for chat in self._roles.values():
                chat.forget_sent()
        elif count > 0:
            frames = EncodedFrames.of_all([LineDeleted(line=line) for line in last_lines[-count:]])
        else:
            return
        self._audience.broadcast.post(frames, "host", "watcher", racers=True)

    def _send_votes(self, before: Snapshot, now: Snapshot) -> None:
        """Tells each watcher whose vote changed. One that lapses with its `seq` needs no frame."""
        seq = now.state.seq
        none = Vote(seq=seq, offer=None)
        dropped = {person: none for person, vote in before.votes.items() if vote.seq == seq}
        for person, vote in (dropped | now.votes).items():
            if vote != before.votes.get(person):
                for connection in self._audience.connections.of(person):
                    connection.send_buffer.send(EncodedFrames.of(vote, "vote"))


class RoleChat:
    """Sends the lines and offers that one role may see.

    At most `RECENT_LINES` go out at once, to fit a send buffer. Clients fetch the rest.
    """

    def __init__(self, role: Role, audience: Audience, chat: VisibleChat) -> None:
        self._role = role
        self._audience = audience
        self._broadcast = audience.broadcast
        self._chat = chat
        self._sent = {line.line for line in chat.lines}
        self._greetings: dict[int, EncodedFrames] = {}

    def greeting(self, last_hidden_line: int) -> EncodedFrames:
        if last_hidden_line not in self._greetings:
            readable = [each for each in self._chat.lines if each.line > last_hidden_line]
            lines = readable[-LINES_FOR_A_NEWCOMER:]
            cut = len(lines) < len(readable)
            earlier = [EarlierChat(before=lines[0].line, released=False)] if cut else []
            offers = [self._chat.offers] if self._chat.offers.offers else []
            self._greetings[last_hidden_line] = EncodedFrames.of_all([*lines, *earlier, *offers])
        return self._greetings[last_hidden_line]

    def forget_sent(self) -> None:
        self._sent = set()

    def update(self, chat: VisibleChat, *, cleared: bool) -> None:
        before, self._chat, self._greetings = self._chat, chat, {}
        if cleared:
            self._broadcast.post(EncodedFrames.of(ChatCleared()), self._role, racers=True)
        # When a game is deleted its lines go too, and a snapshot reaches further back.
        oldest = min(self._sent) if len(self._sent) == RECENT_LINES else 0
        new = [each for each in chat.lines if each.line > oldest and each.line not in self._sent]
        if new:
            self._sent = set(sorted(self._sent | {each.line for each in new})[-RECENT_LINES:])
            self._post_lines(new)
        if earlier := _left_out(before, chat, sent=len(new)):
            self._broadcast.post(EncodedFrames.of(earlier), self._role)
        if chat.offers != before.offers and (chat.offers.offers or before.offers.offers):
            self._broadcast.post(EncodedFrames.of(chat.offers, "offers"), self._role)

    def _post_lines(self, lines: list[Line]) -> None:
        """Old lines come too, as when held ones are released, and not everyone may read those."""
        snapshot = self._audience.snapshot
        if lines[0].line > max([snapshot.last_private_line, *snapshot.last_hidden_lines.values()]):
            self._broadcast.post(EncodedFrames.of_all(lines), self._role)
            return
        readers: defaultdict[int, list[Connection]] = defaultdict(list)
        for connection in self._audience.connections.at(self._role):
            if not connection.racing:
                readers[self._audience.last_hidden_line(connection)].append(connection)
        for hidden, connections in readers.items():
            if readable := [each for each in lines if each.line > hidden]:
                self._broadcast.post_to(EncodedFrames.of_all(readable), connections)


def _left_out(before: VisibleChat, now: VisibleChat, *, sent: int) -> EarlierChat | None:
    """Returns an `earlier_chat` frame if some lines may have fallen between the two snapshots."""
    if not now.lines:
        return None
    if not before.lines and sent < len(now.lines):
        # Advice was off, and whoever joined then was greeted with no lines.
        return EarlierChat(before=now.lines[-1].line + 1, released=False)
    released = now.releases != before.releases
    if len(now.lines) == RECENT_LINES and (released or sent == RECENT_LINES):
        return EarlierChat(before=now.lines[0].line, released=released)
    return None
