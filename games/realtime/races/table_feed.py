"""Sending the tables of a race to those who watch it, within a fixed bandwidth."""

import asyncio
import time
from collections import deque
from dataclasses import replace

from games.limits.buckets import Rate, TokenBucket
from games.protocol.frames import RaceBoard, RaceVerdict, State
from games.protocol.values import Verdict
from games.queries.races.snapshot import Table
from games.realtime.audience import Audience
from games.realtime.races.table_verdicts import TableVerdicts
from games.realtime.tasks import SingleTask
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.store import VerdictStore

# These bound what one watcher is sent. Beyond them each table skips to its newest board.
BOARDS = Rate("boards", per_second=64, burst=256)
MAX_WAITING_BOARDS = 32
MIN_PAUSE_SECONDS = 0.01


class TableFeed:
    """Gathers the changes of all tables into one write for each socket."""

    def __init__(self, audience: Audience, store: VerdictStore) -> None:
        self._audience = audience
        self._verdicts = TableVerdicts(store, audience, self._judged)
        self._race = ""
        self._is_revealed = False
        self._tables: dict[int, Table] = {}
        self._boards: dict[str, deque[State]] = {}
        """For each racer, the States that wait to be sent."""
        self._judgements: dict[str, RaceVerdict] = {}
        self._sent_boards: dict[str, EncodedFrames] = {}
        self._sent_verdicts: dict[str, EncodedFrames] = {}
        self._allowance = TokenBucket(BOARDS)
        self._sending = SingleTask(self._run)

    def all(self) -> list[Table]:
        return list(self._tables.values())

    def greet(self, connection: Connection) -> None:
        """Sends what the others have been sent, so that what waits can follow in order."""
        if self._sent_boards:
            verdicts = self._sent_verdicts if self._audience.snapshot.info.verdicts else {}
            frames = [*self._sent_boards.values(), *verdicts.values()]
            connection.send_buffer.send(EncodedFrames.joined(frames))
        self._verdicts.resume()

    def replace(self, race: str, tables: list[Table]) -> None:
        """Takes the tables of a snapshot, but keeps any State that is newer."""
        if race != self._race and self._is_revealed:
            self._post()
        present = {table.room_id for table in tables}
        for gone in [table for table in self.all() if table.room_id not in present]:
            del self._tables[gone.room_id]
            self._verdicts.forget(gone)
            for kept in (self._boards, self._judgements, self._sent_boards, self._sent_verdicts):
                kept.pop(gone.person, None)
        self._race, self._is_revealed = race, self._is_revealed and race == self._race
        for table in tables:
            known = self._tables.get(table.room_id)
            if known is None or known.state.seq < table.state.seq:
                self._keep(table)
            elif known.person != table.person:
                # A device link has given the racer another identity.
                self._sent_boards.pop(known.person, None)
                self._sent_verdicts.pop(known.person, None)
                self._verdicts.forget(known)
                self._keep(replace(known, person=table.person))
        self._verdicts.resume()

    def show(self, table_id: int, state: State) -> Table | None:
        """Returns the table, unless it is unknown here or the State is not newer."""
        known = self._tables.get(table_id)
        if known is None or state.seq <= known.state.seq:
            return None
        self._keep(replace(known, state=state))
        return self._tables[table_id]

    def reveal(self) -> None:
        """Until this is called the boards wait, since they would give the deal away."""
        if not self._is_revealed:
            self._is_revealed = True
            for table in self.all():
                self._verdicts.ask(table)
            self._sending.start()

    def stop(self) -> None:
        self._verdicts.stop()
        self._sending.cancel()

    def _keep(self, table: Table) -> None:
        self._tables[table.room_id] = table
        self._boards.setdefault(table.person, deque(maxlen=MAX_WAITING_BOARDS)).append(table.state)
        if self._is_revealed:
            self._verdicts.ask(table)
            self._sending.start()

    def _judged(self, table: Table, verdict: Verdict) -> None:
        if table.room_id in self._tables:
            self._judgements[table.person] = RaceVerdict(
                race=self._race, person=table.person, seq=table.state.seq, verdict=verdict
            )
            self._sending.start()

    async def _run(self) -> None:
        while self._is_revealed and (self._boards or self._judgements):
            self._post()
            await self._audience.broadcast.drained()
            pause = max(MIN_PAUSE_SECONDS, 2 * self._audience.pause_seconds())
            overdrawn = -self._allowance.tokens(time.monotonic())
            await asyncio.sleep(max(pause, overdrawn / BOARDS.per_second))

    def _post(self) -> None:
        if frames := [*self._take_boards(), *self._take_verdicts()]:
            self._audience.broadcast.post(
                EncodedFrames.joined(frames), "host", "watcher", "overlay"
            )

    def _take_boards(self) -> list[EncodedFrames]:
        boards, self._boards = self._boards, {}
        now = time.monotonic()
        skips = sum(map(len, boards.values())) > self._allowance.tokens(now)
        frames = []
        for person, states in boards.items():
            for state in [states[-1]] if skips else states:
                board = RaceBoard(race=self._race, person=person, state=state)
                frames.append(EncodedFrames.of(board, f"race_board.{person}"))
            self._sent_boards[person] = frames[-1]
        self._allowance.take(now, len(frames))
        return frames

    def _take_verdicts(self) -> list[EncodedFrames]:
        judgements, self._judgements = self._judgements, {}
        frames = {
            person: EncodedFrames.of(each, f"race_verdict.{person}", f"{each.race} {each.verdict}")
            for person, each in judgements.items()
        }
        self._sent_verdicts |= frames
        return list(frames.values())
