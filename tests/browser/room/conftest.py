import pytest

from tests.browser.poor_connection import PoorConnection
from tests.browser.room.pages import HostedRoom


@pytest.fixture
def room(server, new_page):
    """A room with deal 1 on the table."""
    return HostedRoom(server, new_page, deal=1)


@pytest.fixture
def connection(server, allow_errors):
    allow_errors("WebSocket")
    connection = PoorConnection(server.port)
    yield connection
    connection.close()
