"""The verdicts that a room's watchers have been told of one game."""

from functools import cached_property
from itertools import groupby

from games.protocol import frames
from games.protocol.values import Verdict
from games.realtime.transport.encoding import EncodedFrames


class VerdictHistory:
    """Holds the verdicts as runs of equal ones, which the `strip` frame carries.

    It is immutable, so that any number of newcomers share one encoding.
    """

    def __init__(self, game: str, last_seq: int = 0, spans: tuple[frames.Span, ...] = ()) -> None:
        self.game = game
        self.last_seq = last_seq
        self.spans = spans

    @property
    def verdict(self) -> Verdict | None:
        return self.spans[-1][1] if self.spans else None

    def frame(self, seq: int) -> EncodedFrames:
        """Encodes the history for a room at `seq`, and that position's verdict if it is in."""
        return self._with_verdict if seq == self.last_seq else self._alone

    @cached_property
    def _alone(self) -> EncodedFrames:
        return EncodedFrames.of(
            frames.VerdictHistoryGiven(game=self.game, spans=list(self.spans)), "strip"
        )

    @cached_property
    def _with_verdict(self) -> EncodedFrames:
        verdict = EncodedFrames.of(
            frames.VerdictGiven(seq=self.last_seq, verdict=self.spans[-1][1])
        )
        return EncodedFrames(self._alone.data + verdict.data, "strip")

    def extended(self, seq: int, verdict: Verdict) -> "VerdictHistory":
        spans = self.spans if verdict == self.verdict else (*self.spans, (seq, verdict))
        return VerdictHistory(self.game, seq, spans)

    def corrected(self, found: list[frames.Span]) -> "VerdictHistory":
        """Replaces the past with what a reading of the game found. The newest verdict stands."""
        past = [span for span in found if span[0] < self.last_seq]
        if not past or not self.verdict:
            return self
        since = [span for span in self.spans if span[0] > past[-1][0]]
        runs = groupby([*past, *since, (self.last_seq, self.verdict)], key=lambda span: span[1])
        return VerdictHistory(self.game, self.last_seq, tuple(next(run) for _, run in runs))
