"""How many costly things one address may do in an hour."""

import ipaddress
import logging
import math
import time
from functools import cache
from typing import Literal, TypeAlias

from django.conf import settings
from limits import RateLimitItem, RateLimitItemPerHour
from limits.storage import MemoryStorage, RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter, RateLimiter
from redis import RedisError

from games.limits.definitions import limits, rate_limits_are_on
from games.protocol.refusals import Refusal
from games.wording import Amount, _

logger = logging.getLogger(__name__)

Quota: TypeAlias = Literal[
    "rooms",
    "races",
    "challenges",
    "attempts",
    "players",
    "imports",
    "imported_events",
    "reviews",
    "tries",
    "analyses",
    "pictures",
    "animations",
    "logins",
    "reports",
    "recoveries",
]

REDIS_PATIENCE_SECONDS = 0.25

_NAMES = {
    "rooms": _("new rooms"),
    "players": _("new players"),
    "imported_events": _("imported events"),
    "races": _("races"),
    "challenges": _("new challenges"),
    "attempts": _("attempts at rounds"),
    "imports": _("imports"),
    "reviews": _("reviews"),
    "tries": _("tries"),
    "analyses": _("positions to analyse"),
    "pictures": _("pictures"),
    "animations": _("animations"),
}


def spend(quota: Quota, address: str, uses: int = 1) -> None:
    """Counts the uses, or raises `Refusal` and counts none when the hour has too few left."""
    if not rate_limits_are_on():
        return
    item = RateLimitItemPerHour(getattr(limits(), f"address_{quota}_per_hour"))
    network = network_of(address)
    # This process counts for itself too: that refuses a flood without a round trip, and it
    # still holds while Redis is away.
    _hit(_own_counts(), item, quota, network, uses)
    if settings.REDIS_URL:
        try:
            shared = _shared_counts(settings.REDIS_URL, settings.REDIS_PREFIX)
            _hit(shared, item, quota, network, uses)
        except RedisError as error:
            logger.debug("Counting %s in this process alone: %s", quota, error)


def network_of(address: str) -> str:
    """Whoever has one IPv6 address has a whole /64 of them."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address):
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _hit(counts: Storage, item: RateLimitItem, quota: Quota, network: str, uses: int) -> None:
    # A moving window keeps an entry for each use, and a file has thousands of events.
    is_bulk = quota == "imported_events"
    count: RateLimiter = (FixedWindowRateLimiter if is_bulk else MovingWindowRateLimiter)(counts)
    if count.test(item, quota, network, cost=uses) and count.hit(item, quota, network, cost=uses):
        return
    wait = max(1, math.ceil(count.get_window_stats(item, quota, network).reset_time - time.time()))
    raise Refusal(
        "rate_limited",
        _("The limit is %(limit)s %(things)s an hour from one address. Try again in %(wait)s min.")
        % {
            "limit": Amount(item.amount),
            "things": _NAMES.get(quota, quota),
            "wait": math.ceil(wait / 60),
        },
        retry_after=wait,
    )


@cache
def _own_counts() -> Storage:
    return MemoryStorage()


@cache
def _shared_counts(url: str, prefix: str) -> Storage:
    return RedisStorage(
        url.replace("unix://", "redis+unix://"),
        key_prefix=f"{prefix}:quotas",
        socket_timeout=REDIS_PATIENCE_SECONDS,
        socket_connect_timeout=REDIS_PATIENCE_SECONDS,
    )
