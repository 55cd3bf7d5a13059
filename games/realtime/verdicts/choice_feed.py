"""Telling a room's watchers what is at stake: which moves keep the win, and which one lost it."""

import asyncio

from games.protocol.frames import ChoiceCount, ChoiceHistory, ChoicesGiven, LosingMoveGiven, State
from games.protocol.refusals import Refusal
from games.protocol.values import Move
from games.protocol.verdicts import Choices
from games.queries.verdicts.positions import NodePosition, recent_positions
from games.queries.verdicts.reviews import losing_move_to
from games.realtime.cluster.messages import ChoicesJudged
from games.realtime.tasks import SingleTask
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.follower import RAPID_SECONDS, RETRY_SECONDS
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore, long_reads
from games.realtime.verdicts.watchers import Watchers

HISTORY_LENGTH = 120
# The past is filled in once the board has been still for this long.
STILL_SECONDS = 1.0


class ChoiceFeed:
    """Follows each verdict of one game with that position's choices, and keeps their history."""

    def __init__(self, room_id: int, state: State, watchers: Watchers, store: VerdictStore) -> None:
        self._live, self._past = Asker(Urgency.LIVE, room_id), Asker(Urgency.HISTORY, room_id)
        self._state = state
        self._watchers = watchers
        self._store = store
        self._verdict_seq = self._finished_seq = 0
        self._sent: dict[str, EncodedFrames] = {}
        """What has been sent of the position on show, by type."""
        self._counts: dict[int, ChoiceCount] = {}
        self._history: EncodedFrames | None = None
        self._has_gaps = False
        self._loss: LosingMoveGiven | None = None
        self._lost_nodes: set[int | None] = set()
        """Nodes that are known to lie after the move of `_loss`."""
        self._following, self._filling = SingleTask(self._follow), SingleTask(self._fill)

    def follow(self, state: State) -> None:
        if state.seq != self._state.seq:
            self._state, self._sent = state, {}
        self._resume()

    def note_verdict(self, seq: int) -> None:
        self._verdict_seq = seq
        self._resume()

    def greeting(self) -> list[EncodedFrames]:
        return [self._history_frame(), *self._sent.values()]

    def receive(self, message: ChoicesJudged) -> None:
        self._send(message.frame)

    def stop(self) -> None:
        self._following.cancel()
        self._filling.cancel()

    def _is_due(self) -> bool:
        is_next = self._finished_seq < self._verdict_seq == self._state.seq
        return is_next and self._watchers.are_listening()

    def _resume(self) -> None:
        if self._is_due():
            self._following.start()
        if self._has_gaps and self._watchers.are_listening():
            self._filling.start()

    async def _follow(self) -> None:
        while self._is_due():
            state = self._state
            try:
                if await self._needs_search(state):
                    await self._search(state)
                self._finished_seq = state.seq
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)

    async def _needs_search(self, state: State) -> bool:
        def is_settled() -> bool:
            return self._state is not state or "choices" in self._sent

        if self._store.pacer.is_busy():
            # A busy server leaves out the positions that are gone before anyone could read them.
            await asyncio.sleep(RAPID_SECONDS)
        if self._watchers.are_solved_for_here():
            return self._state is state
        if not self._counts:
            # They may have been given before anyone here was listening.
            [found] = await self._store.look_up(state.game, state.last.node)
            if found and found.packed_choices:
                return self._state is state
        return not await self._watchers.hear(is_settled)

    async def _search(self, state: State) -> None:
        position = NodePosition.of(state)
        found = await self._store.choices(position, self._live, deep=False)
        if found.choices.unknown and self._state is state:
            found = await self._store.choices(position, self._live)
        self._tell(ChoicesGiven(seq=state.seq, **dict(Choices.of(found.choices))))
        if found.verdict == "lost" and (loss := await self._losing_move(position)):
            self._tell(loss.model_copy(update={"seq": state.seq}))

    async def _losing_move(self, position: NodePosition) -> LosingMoveGiven | None:
        """Gives nothing for a game that was never known to be winnable."""
        if self._lost_nodes.isdisjoint([position.node, position.parent]):
            self._loss, self._lost_nodes = None, set()
            before, after = await self._store.last_winnable(position, self._past)
            if before and after:
                win = await self._store.solve(before, self._past)
                verdict = (await self._store.solve(after[0], self._past)).verdict
                instead = Move.of(win.moves[0]) if win.moves else None
                self._loss = await long_reads.run(losing_move_to, after[0], instead, verdict)
            self._lost_nodes = {each.node for each in after}
        self._lost_nodes.add(position.node)
        return self._loss

    def _tell(self, frame: ChoicesGiven | LosingMoveGiven) -> None:
        self._send(frame)
        self._watchers.publish(ChoicesJudged(game=self._state.game, frame=frame))

    def _send(self, frame: ChoicesGiven | LosingMoveGiven) -> None:
        if frame.seq == self._state.seq == self._verdict_seq and frame.type not in self._sent:
            self._sent[frame.type] = EncodedFrames.of(frame, frame.type)
            self._watchers.post(self._sent[frame.type])
            if isinstance(frame, ChoicesGiven):
                self._count(frame.seq, frame)
                is_first = self._state.last.kind == "deal"
                self._has_gaps |= not is_first and frame.seq - 1 not in self._counts
                self._resume()

    def _count(self, seq: int, choices: Choices) -> None:
        self._counts[seq] = (seq, len(choices.safe), len(choices.losing), len(choices.unknown))
        if len(self._counts) > HISTORY_LENGTH:
            del self._counts[min(self._counts)]
        self._history = None

    def _history_frame(self) -> EncodedFrames:
        if self._history is None:
            frame = ChoiceHistory(game=self._state.game, counts=sorted(self._counts.values()))
            self._history = EncodedFrames.of(frame, frame.type)
        return self._history

    async def _fill(self) -> None:
        """Counts what was played while nobody watched, or too fast to keep up with."""
        while self._has_gaps and self._watchers.are_listening():
            state, counts = self._state, self._counts.copy()
            await asyncio.sleep(STILL_SECONDS)
            await self._store.pacer.idle()
            if self._state is state:
                self._has_gaps = False
                try:
                    await self._fill_before(state)
                except Refusal:
                    self._has_gaps = True
                if self._counts.keys() - counts.keys() - {state.seq, self._state.seq}:
                    self._watchers.post(self._history_frame())

    async def _fill_before(self, state: State) -> None:
        first = state.seq - HISTORY_LENGTH + 1
        recent = await long_reads.run(recent_positions, state.game, first, state.seq - 1)
        for seq, position, stored in recent:
            if seq in self._counts:
                continue
            is_ours = self._watchers.are_solved_for_here() and self._watchers.are_listening()
            if stored:
                self._count(seq, Choices.of(stored))
            elif is_ours and self._state is state and not self._store.pacer.is_busy():
                found = await self._store.choices(position, self._past)
                self._count(seq, Choices.of(found.choices))
            else:
                self._has_gaps = True
