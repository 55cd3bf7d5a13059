"""The verdicts that a room's watchers have been told of one game."""

from functools import cached_property
from itertools import groupby

from games.protocol import frames
from games.protocol.values import Verdict
from games.realtime.transport.encoding import EncodedFrames


class Strip:
    """Immutable, so that any number of newcomers share one encoding."""

    def __init__(self, game: str, seq: int = 0, spans: tuple[frames.Span, ...] = ()) -> None:
        self.game = game
        self.seq = seq
        """Of the newest verdict."""
        self.spans = spans

    @property
    def verdict(self) -> Verdict | None:
        return self.spans[-1][1] if self.spans else None

    def frame(self, seq: int) -> EncodedFrames:
        """The whole strip for a room at `seq`, and that position's verdict if it is in."""
        return self._with_verdict if seq == self.seq else self._alone

    @cached_property
    def _alone(self) -> EncodedFrames:
        return EncodedFrames.of(frames.Strip(game=self.game, spans=list(self.spans)), "strip")

    @cached_property
    def _with_verdict(self) -> EncodedFrames:
        verdict = EncodedFrames.of(frames.VerdictGiven(seq=self.seq, verdict=self.spans[-1][1]))
        return EncodedFrames(self._alone.data + verdict.data, "strip")

    def extended(self, seq: int, verdict: Verdict) -> "Strip":
        spans = self.spans if verdict == self.verdict else (*self.spans, (seq, verdict))
        return Strip(self.game, seq, spans)

    def corrected(self, surveyed: list[frames.Span]) -> "Strip":
        """With the past as a survey found it. The newest verdict stands."""
        past = [span for span in surveyed if span[0] < self.seq]
        if not past or not self.verdict:
            return self
        since = [span for span in self.spans if span[0] > past[-1][0]]
        runs = groupby([*past, *since, (self.seq, self.verdict)], key=lambda span: span[1])
        return Strip(self.game, self.seq, tuple(next(run) for _, run in runs))
