"""Passing on the chat and offers that one role may see."""

from games.protocol.frames import ChatCleared
from games.protocol.values import Role
from games.queries.rooms import Talk
from games.queries.talk import RECENT_LINES
from games.realtime.broadcast import Broadcast
from games.realtime.frame import Frame

LINES_FOR_A_NEWCOMER = 50


class TalkFeed:
    """It is given each new reading of the room, and sends what the last one did not hold.

    Chat never crosses the channel layer. So none is lost with it, a busy room's lines go out
    together, and `queries.talk` alone decides what the host is shown.
    """

    def __init__(self, role: Role, broadcast: Broadcast, talk: Talk) -> None:
        self._role = role
        self._broadcast = broadcast
        self._talk = talk
        self._sent = {line.line for line in talk.lines}
        self._greeting: Frame | None = None

    def greeting(self) -> Frame:
        if self._greeting is None:
            # Old suggestions are of no use; those that still apply are among the offers.
            chat = [line for line in self._talk.lines if line.type == "chat"]
            offers = [self._talk.offers] if self._talk.offers.offers else []
            self._greeting = Frame.of_all([*chat[-LINES_FOR_A_NEWCOMER:], *offers])
        return self._greeting

    def update(self, talk: Talk, *, cleared: bool) -> None:
        before, self._talk, self._greeting = self._talk, talk, None
        if cleared:
            self._broadcast.post(Frame.of(ChatCleared()), self._role)
        # When a game is deleted its lines go too, and a reading reaches further back.
        oldest = min(self._sent) if len(self._sent) == RECENT_LINES else 0
        new = [each for each in talk.lines if each.line > oldest and each.line not in self._sent]
        if new:
            self._sent = set(sorted(self._sent | {each.line for each in new})[-RECENT_LINES:])
            self._broadcast.post(Frame.of_all(new), self._role)
        if talk.offers != before.offers and (talk.offers.offers or before.offers.offers):
            self._broadcast.post(Frame.of(talk.offers, "offers"), self._role)
