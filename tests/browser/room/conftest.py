import pytest

from tests.browser.room.connection import Connection
from tests.browser.room.seat import Party


@pytest.fixture
def party(server, new_page):
    """A room with deal 1 on the table."""
    return Party(server, new_page, deal=1)


@pytest.fixture
def connection(server, allow_errors):
    allow_errors("WebSocket")
    connection = Connection(server.port)
    yield connection
    connection.close()
