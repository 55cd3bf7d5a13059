"""Asking the solver about the tables of a race, for those who watch."""

from collections.abc import Callable
from dataclasses import replace

from games.protocol.values import Verdict
from games.queries.races.snapshot import Table
from games.realtime.audience import Audience
from games.realtime.verdicts.follower import BoardFollower, SolverShare
from games.realtime.verdicts.store import VerdictStore

PAUSE_SECONDS = 1 / 32


class TableVerdicts:
    """Keeps a follower for each table of the room's race."""

    def __init__(
        self, store: VerdictStore, audience: Audience, on_verdict: Callable[[Table, Verdict], None]
    ) -> None:
        self._store = store
        self._audience = audience
        self._on_verdict = on_verdict
        self._share: SolverShare | None = None
        self._followers: dict[int, BoardFollower] = {}

    def ask(self, table: Table) -> None:
        if self._share is None:
            room_id = self._audience.snapshot.room_id
            self._share = SolverShare(self._store, room_id, pause_seconds=PAUSE_SECONDS)
        if table.room_id not in self._followers:
            self._followers[table.room_id] = BoardFollower(
                table.state,
                self._share,
                lambda state, verdict: self._on_verdict(replace(table, state=state), verdict),
                self._is_wanted,
            )
        self._followers[table.room_id].follow(table.state)

    def forget(self, table: Table) -> None:
        if follower := self._followers.pop(table.room_id, None):
            follower.stop()
        if not self._followers:
            self._share = None  # The next race may be of another game, which its wins do not fit.

    def resume(self) -> None:
        """Call it when there may be a new watcher, or verdicts may have been turned on."""
        for follower in self._followers.values():
            follower.resume()

    def stop(self) -> None:
        for follower in self._followers.values():
            follower.stop()

    def _is_wanted(self) -> bool:
        audience = self._audience
        return audience.snapshot.info.verdicts and not all(
            connection.racing for connection in audience.connections.all()
        )
