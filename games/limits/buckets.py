"""How fast a person, a room or an address may send."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from games.limits.definitions import limits, rate_limits_are_on
from games.protocol.refusals import Refusal
from games.wording import _


@dataclass(frozen=True, slots=True)
class Rate:
    what: str
    per_second: int
    burst: int


def host_rate(what: str = _("commands")) -> Rate:
    return Rate(what, limits().host_commands_per_second, limits().host_commands_burst)


def watcher_rate(what: str = _("messages")) -> Rate:
    return Rate(what, limits().watcher_messages_per_second, limits().watcher_messages_burst)


def room_chat_rate() -> Rate:
    return Rate(_("chat lines in a room"), limits().room_chat_per_second, limits().room_chat_burst)


def room_offer_rate() -> Rate:
    return Rate(_("offers in a room"), limits().room_offers_per_second, limits().room_offers_burst)


@dataclass(slots=True)
class TokenBucket:
    """Allows a burst, and then a steady rate. It is kept as the time at which it is full again."""

    rate: Rate
    full_at: float = 0

    def tokens(self, now: float) -> float:
        """It is below zero after more has been taken than there was."""
        # Rounded, or the errors of many small additions could cost a burst its last token.
        return round(self.rate.burst - max(0, self.full_at - now) * self.rate.per_second, 3)

    def take(self, now: float, count: int = 1) -> None:
        self.full_at = max(now, self.full_at) + count / self.rate.per_second


class TokenBuckets:
    """Holds each sender to a rate."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[tuple[Hashable, Rate], TokenBucket] = {}

    def spend(self, who: Hashable, rate: Rate) -> None:
        if not rate_limits_are_on():
            return
        now = self._clock()
        bucket = self._buckets.setdefault((who, rate), TokenBucket(rate))
        if bucket.tokens(now) < 1:
            raise Refusal(
                "rate_limited",
                _("Too many %(things)s: the limit is %(rate)s a second, in bursts of %(burst)s.")
                % {"things": rate.what, "rate": rate.per_second, "burst": rate.burst},
            )
        bucket.take(now)

    def forget_full(self) -> None:
        now = self._clock()
        self._buckets = {key: each for key, each in self._buckets.items() if each.full_at > now}
