"""Sending the card that the host is holding, and reactions."""

from collections import Counter
from collections.abc import Callable

from games.protocol.frames import Hold, Reactions
from games.protocol.values import Reaction
from games.realtime.audience import Audience
from games.realtime.cluster.messages import Gesture
from games.realtime.tasks import Throttle
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames

MIN_INTERVAL_SECONDS = 0.1


class GestureFeed:
    """Gathers gestures and sends them a few times a second. They are not saved, and may be lost."""

    def __init__(self, audience: Audience, publish: Callable[[Gesture], None]) -> None:
        self._broadcast = audience.broadcast
        self._publish = publish
        self._holder: Connection | None = None
        self._own_hold: Hold | None = None
        self._hold: Hold | None = None
        self._own_reactions: Counter[Reaction] = Counter()
        self._reactions: Counter[Reaction] = Counter()
        self._flush = Throttle(
            self._send, lambda: max(MIN_INTERVAL_SECONDS, audience.pause_seconds())
        )

    def hold(self, connection: Connection, hold: Hold) -> None:
        self._holder = connection if hold.card else None
        self._own_hold = self._hold = hold
        self._flush.request()

    def left(self, connection: Connection, seq: int) -> None:
        """Puts down the card that this socket was holding."""
        if connection is self._holder:
            self.hold(connection, Hold(seq=seq, card=None))

    def react(self, reaction: Reaction) -> None:
        self._own_reactions[reaction] += 1
        self._reactions[reaction] += 1
        self._flush.request()

    def receive(self, gesture: Gesture) -> None:
        if isinstance(gesture.frame, Hold):
            self._holder, self._hold = None, gesture.frame
        else:
            self._reactions.update(gesture.frame.counts)
        self._flush.request()

    def stop(self) -> None:
        self._flush.cancel()

    def _send(self) -> None:
        if self._own_hold:
            self._publish(Gesture(frame=self._own_hold))
        if self._own_reactions:
            self._publish(Gesture(frame=Reactions(counts=self._own_reactions)))
        if self._hold:
            self._broadcast.post(EncodedFrames.of(self._hold, "hold"), "watcher", "overlay")
        if self._reactions:
            frame = EncodedFrames.of(Reactions(counts=self._reactions), "reactions")
            self._broadcast.post(frame, "host", "watcher")
        self._own_hold = self._hold = None
        self._own_reactions, self._reactions = Counter(), Counter()
