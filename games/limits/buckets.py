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


class TokenBuckets:
    """Enforces rates with token buckets, each kept as the time at which it will be full again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: dict[tuple[Hashable, Rate], float] = {}

    def spend(self, who: Hashable, rate: Rate) -> None:
        if not rate_limits_are_on():
            return
        now = self._clock()
        full_at = max(now, self._full_at.get((who, rate), now))
        # Rounded, or the errors of many small additions could cost a burst its last token.
        if round((full_at - now) * rate.per_second, 3) > rate.burst - 1:
            raise Refusal(
                "rate_limited",
                _("Too many %(things)s: the limit is %(rate)s a second, in bursts of %(burst)s.")
                % {"things": rate.what, "rate": rate.per_second, "burst": rate.burst},
            )
        self._full_at[who, rate] = full_at + 1 / rate.per_second

    def forget_full(self) -> None:
        now = self._clock()
        self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}
