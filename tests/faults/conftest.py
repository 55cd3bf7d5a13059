"""Every test here runs real processes, and does something bad to one of them."""

import pytest

from tests.faults.pair import start_pair
from tests.support.server import QUICK_BEATS, QUICK_SYNC
from tests.support.services import Redis


@pytest.fixture
def own_pair(tmp_path, postgres_url, redis):
    """Two servers that this test may stop, with a Redis that it may stop too."""
    with start_pair(tmp_path, postgres_url, redis.url, QUICK_BEATS | QUICK_SYNC) as pair:
        yield pair


@pytest.fixture(scope="module")
def pair(tmp_path_factory, migrated_postgres):
    """Two servers for a module's tests to share."""
    folder = tmp_path_factory.mktemp("pair")
    with (
        Redis(folder) as redis,
        start_pair(folder, migrated_postgres(), redis.url) as pair,
    ):
        yield pair
