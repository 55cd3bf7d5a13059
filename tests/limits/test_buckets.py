from games.limits.buckets import Rate, TokenBuckets
from tests.support.driver import refused


def test_a_token_bucket_allows_a_burst_and_refills_at_its_rate(settings):
    settings.FREECELL_RATE_LIMITS = True
    now = 100.0
    buckets, rate = TokenBuckets(clock=lambda: now), Rate("moves", 30, 200)
    for _ in range(200):
        buckets.spend("host", rate)
    with refused("rate_limited", "30 a second, in bursts of 200"):
        buckets.spend("host", rate)
    buckets.spend("another", rate)
    now += 1
    buckets.forget_full()
    for _ in range(30):
        buckets.spend("host", rate)
    with refused("rate_limited"):
        buckets.spend("host", rate)
