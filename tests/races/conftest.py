from contextlib import ExitStack

import pytest
from django.db import connection

from tests.races.contest import QUICK_RACES
from tests.support.server import Server
from tests.support.services import Redis


@pytest.fixture(scope="session")
def shared_server(request, tmp_path_factory):
    """The `server` of these tests has a short countdown."""
    folder, env = tmp_path_factory.mktemp("server"), dict(QUICK_RACES)
    with ExitStack() as stack:
        if connection.vendor == "postgresql":
            env["DATABASE_URL"] = request.getfixturevalue("shared_postgres").create_database()
            env["REDIS_URL"] = stack.enter_context(Redis(folder)).url
        yield stack.enter_context(Server(folder, env=env))
