import pytest

from tests.races.contest import QUICK_RACES


@pytest.fixture(scope="session")
def shared_server(start_shared_server):
    """The `server` of these tests has a short countdown."""
    with start_shared_server(QUICK_RACES) as server:
        yield server
