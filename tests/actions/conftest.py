import pytest

from tests.actions.table import Table


@pytest.fixture
def table(db):
    """A room on deal 1."""
    return Table()
