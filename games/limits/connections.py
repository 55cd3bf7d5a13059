"""How many sockets an address may hold, and how fast it may open them."""

from collections import Counter

from games.limits.buckets import Rate, TokenBuckets
from games.limits.definitions import limits, rate_limits_are_on
from games.limits.quotas import network_of
from games.protocol.refusals import Refusal
from games.wording import _


class ConnectionLimiter:
    """Counts the open sockets of each address."""

    def __init__(self, buckets: TokenBuckets) -> None:
        self._buckets = buckets
        self._open: Counter[str] = Counter()

    def enter(self, address: str) -> None:
        network, limit = network_of(address), limits()
        joins = Rate("joins", limit.address_joins_per_second, limit.address_joins_burst)
        self._buckets.spend(network, joins)
        if rate_limits_are_on() and self._open[network] >= limit.address_sockets:
            raise Refusal(
                "limit_reached",
                _("The limit is %(limit)s sockets from one address.")
                % {"limit": limit.address_sockets},
            )
        self._open[network] += 1

    def exit(self, address: str) -> None:
        network = network_of(address)
        self._open[network] -= 1
        if not self._open[network]:
            del self._open[network]
