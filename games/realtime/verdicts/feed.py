"""Telling a room's watchers, and never its host, whether the game can still be won."""

import asyncio
from contextlib import suppress

from games.protocol.frames import State, VerdictGiven
from games.protocol.refusals import Refusal
from games.protocol.values import Verdict
from games.realtime.cluster.messages import ChoicesJudged, Judged
from games.realtime.tasks import SingleTask
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.choice_feed import ChoiceFeed
from games.realtime.verdicts.follower import RETRY_SECONDS, BoardFollower, SolverShare
from games.realtime.verdicts.history import VerdictHistory
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import VerdictStore
from games.realtime.verdicts.watchers import Watchers

REST_SECONDS = 0.25
# Reading a game takes some 5 µs an event, so filling its gaps takes under 1% of a core.
REST_SECONDS_PER_EVENT = 0.001


class VerdictFeed:
    """Sends a room's watchers the verdict on each new position, and the history of verdicts."""

    def __init__(self, room_id: int, state: State, watchers: Watchers, store: VerdictStore) -> None:
        self.room_id = room_id
        self.watchers = watchers
        self.store = store
        self._filling = SingleTask(self._fill)
        self._begin(state)

    def _begin(self, state: State) -> None:
        self._state = state
        self._history, self._has_gaps = VerdictHistory(state.game), False
        self._choices = ChoiceFeed(self.room_id, state, self.watchers, self.store)
        share, is_wanted = SolverShare(self.store, self.room_id), self.watchers.are_listening
        self._follower = BoardFollower(state, share, self._solved, is_wanted, self._needs_search)

    def follow(self, state: State, *, on: bool) -> None:
        """Call it when the board, the room's setting or the audience has changed."""
        if state.game != self._state.game:
            self.stop()
            self._begin(state)
        was_on, self.watchers.on, self._state = self.watchers.on, on, state
        self._choices.follow(state)
        if on and not was_on and self._history.spans:
            self.watchers.post(self._greeting())
        self.watchers.note_news()
        self._follower.follow(state)
        self._fill_gaps()

    def greet(self, connection: Connection) -> None:
        if self.watchers.include(connection):
            connection.send_buffer.send(self._greeting())

    def receive(self, message: Judged | ChoicesJudged) -> None:
        if self.watchers.on and message.game == self._state.game:
            if isinstance(message, ChoicesJudged):
                self._choices.receive(message)
            elif message.seq <= self._state.seq:
                self._send(message.seq, message.verdict)
            self.watchers.note_news()

    def stop(self) -> None:
        self._follower.stop()
        self._choices.stop()
        self._filling.cancel()

    def _greeting(self) -> EncodedFrames:
        return EncodedFrames.joined(
            [self._history.frame(self._state.seq), *self._choices.greeting()]
        )

    async def _needs_search(self, state: State) -> bool:
        await self.watchers.have_the_move()
        if self.watchers.are_solved_for_here():
            return self._history.last_seq < self._state.seq
        if self._history.last_seq < state.seq - 1 or not self._history.spans:
            # It may have been given before anyone here was listening.
            with suppress(Refusal):
                [found] = await self.store.look_up(state.game, state.last.node)
                if found:
                    self._send(state.seq, found.verdict)
        return not await self.watchers.hear(
            lambda: self._history.last_seq >= state.seq or self._state.seq != state.seq
        )

    def _solved(self, state: State, verdict: Verdict) -> None:
        self._send(state.seq, verdict)
        self.watchers.publish(Judged(game=state.game, seq=state.seq, verdict=verdict))

    def _send(self, seq: int, verdict: Verdict) -> None:
        before = self._history
        if seq <= before.last_seq:
            return
        self._history = before.extended(seq, verdict)
        self.watchers.post(EncodedFrames.of(VerdictGiven(seq=seq, verdict=verdict), "verdict"))
        self._choices.note_verdict(seq)
        is_deal = seq == self._state.seq and self._state.last.kind == "deal"
        # A position that was unknown is winnable after all if this one is.
        clears_doubt = (before.verdict, verdict) == ("unknown", "winnable")
        self._has_gaps |= clears_doubt or not (
            is_deal or (before.spans and seq == before.last_seq + 1)
        )
        self._fill_gaps()

    def _fill_gaps(self) -> None:
        if self._has_gaps and self.watchers.are_listening():
            self._filling.start()

    async def _fill(self) -> None:
        """Solves what was played while nobody watched, or too fast to keep up with."""
        while self._has_gaps and self.watchers.are_listening():
            try:
                await self._fill_once()
            except Refusal:
                self._has_gaps = True
                await asyncio.sleep(RETRY_SECONDS)

    async def _fill_once(self) -> None:
        await self.store.pacer.idle()
        self._has_gaps = False
        game = await self.store.read_game(self._state.game)
        history = self._history.corrected(game.spans())
        if history.spans != self._history.spans:
            self._history = history
            self.watchers.post(history.frame(self._state.seq))
        # Later positions are the follower's, and would be solved twice.
        past = {event.node for event in game.events if event.seq <= self._history.last_seq}
        for position in (each for each in game.without(game.verdicts()) if each.node in past):
            self._has_gaps = True
            if not (self.watchers.are_solved_for_here() and self.watchers.are_listening()):
                await asyncio.sleep(RETRY_SECONDS)
                break
            await self.store.pacer.idle()
            await self.store.solve(position, Asker(Urgency.HISTORY, self.room_id))
        await asyncio.sleep(REST_SECONDS + len(game.events) * REST_SECONDS_PER_EVENT)
