"""The card in the host's hand, and reactions. They are fleeting: no seq, no row, no guarantee."""

from collections import Counter
from collections.abc import Callable

from games.protocol.frames import Hold, Reactions
from games.protocol.values import Reaction
from games.realtime.broadcast import Broadcast
from games.realtime.frame import Frame
from games.realtime.notes import Gesture
from games.realtime.seats import Seat
from games.realtime.tasks import Throttle

SHORTEST_REST_SECONDS = 0.1


class Gestures:
    def __init__(
        self, broadcast: Broadcast, publish: Callable[[Gesture], None], pace: Callable[[], float]
    ) -> None:
        self._broadcast = broadcast
        self._publish = publish
        self._holder: Seat | None = None
        self._own_hold: Hold | None = None
        self._hold: Hold | None = None
        self._own_reactions: Counter[Reaction] = Counter()
        self._reactions: Counter[Reaction] = Counter()
        self._flush = Throttle(self._send, lambda: max(SHORTEST_REST_SECONDS, pace()))

    def hold(self, seat: Seat, hold: Hold) -> None:
        self._holder = seat if hold.card else None
        self._own_hold = self._hold = hold
        self._flush.request()

    def left(self, seat: Seat, seq: int) -> None:
        """Puts down the card that this socket was holding."""
        if seat is self._holder:
            self.hold(seat, Hold(seq=seq, card=None))

    def react(self, reaction: Reaction) -> None:
        self._own_reactions[reaction] += 1
        self._reactions[reaction] += 1
        self._flush.request()

    def hear(self, gesture: Gesture) -> None:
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
            self._broadcast.post(Frame.of(self._hold, "hold"), "watcher", "overlay")
        if self._reactions:
            frame = Frame.of(Reactions(counts=self._reactions), "reactions")
            self._broadcast.post(frame, "host", "watcher")
        self._own_hold = self._hold = None
        self._own_reactions, self._reactions = Counter(), Counter()
