"""Sending a room's board to its audience."""

from collections.abc import Callable

from games.protocol.frames import GameChanged, State
from games.realtime.transport.batches import EncodedState
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames


class BoardFeed:
    """Holds a room's newest State, encodes each new one once, and broadcasts it."""

    def __init__(self, state: State, broadcast: Broadcast) -> None:
        self.listeners: list[Callable[[], None]] = []
        """These are called after each new State, for feeds that follow this board."""
        self._broadcast = broadcast
        self._set(state)

    def greet(self, connection: Connection) -> None:
        self._encoded.send_to(connection)

    def show(self, state: State) -> None:
        """Ignores all but a newer State, since Redis and the database may each bring the same."""
        if state.seq > self.state.seq:
            self._set(state)
            self._broadcast.send_state(self._encoded)
            for listener in self.listeners:
                listener()

    def amend(self, state: State) -> None:
        """Sends a change that took no `seq` as a `game` frame, since bots answer every State."""
        if state.seq == self.state.seq and state != self.state:
            self._set(state)
            changed = GameChanged(
                seq=state.seq,
                assisted=state.assisted,
                live_clock=state.live_clock,
                winner=state.winner,
            )
            frame = EncodedFrames.of(changed, "game")
            self._broadcast.post(frame, "host", "watcher", "overlay", racers=True)

    def _set(self, state: State) -> None:
        self.state = state
        self._encoded = EncodedState(state.seq, EncodedFrames.of(state).data)
