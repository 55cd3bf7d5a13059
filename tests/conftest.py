"""Fixtures for real servers. docs/development.md lists them."""

import shutil
from collections import Counter
from contextlib import ExitStack

import pytest
from django.conf import settings
from django.db import connection

from tests.support.server import QUICK_CROWDS, Server, freecell
from tests.support.services import Postgres, Redis


def pytest_terminal_summary(terminalreporter):
    """A line for each missing program, where pytest would print one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.line(f"SKIPPED {count}: {reason.removeprefix('Skipped: ')}", yellow=True)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """An empty database with its tables. Copying it saves each server half a second."""
    folder = tmp_path_factory.mktemp("migrated")
    freecell("clearsessions", data_dir=folder, check=True)
    return folder / "freecell.sqlite3"


@pytest.fixture
def start_server(request, tmp_path_factory):
    """`start_server(env={...}, args=[...])` starts a server that is this test's alone."""
    with ExitStack() as stack:

        def start(**options):
            server = Server(tmp_path_factory.mktemp("server"), **options)
            if "data_dir" not in options and "DATABASE_URL" not in server.env:
                server.data_dir.mkdir(mode=0o700)
                shutil.copy(request.getfixturevalue("migrated_sqlite"), server.data_dir)
            stack.enter_context(server)
            stack.callback(lambda: print(server.logs))
            return server

        yield start


@pytest.fixture(scope="session")
def shared_server(request, tmp_path_factory):
    folder, env = tmp_path_factory.mktemp("server"), dict(QUICK_CROWDS)
    with ExitStack() as stack:
        if connection.vendor == "postgresql":
            env["DATABASE_URL"] = request.getfixturevalue("shared_postgres").create_database()
            env["REDIS_URL"] = stack.enter_context(Redis(folder)).url
        yield stack.enter_context(Server(folder, env=env))


@pytest.fixture
def server(shared_server):
    """The server that tests share: don't stop it. A traceback in its log fails the test."""
    before = len(shared_server.logs)
    with shared_server.lent() as lent:
        yield lent
    logs = shared_server.logs[before:]
    print(logs)
    assert "Traceback" not in logs


@pytest.fixture
def redis(tmp_path_factory):
    """This test's own Redis, to stop, freeze and restart."""
    with Redis(tmp_path_factory.mktemp("redis")) as service:
        yield service


@pytest.fixture
def postgres():
    """This test's own PostgreSQL, to stop, freeze and restart."""
    with Postgres(fsync=False) as service:
        yield service


@pytest.fixture(scope="session")
def shared_postgres():
    with Postgres(fsync=False) as service:
        yield service


@pytest.fixture
def postgres_url(shared_postgres):
    """An empty database on the PostgreSQL that tests share."""
    return shared_postgres.create_database()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    # Each test process has its own folder or its own PostgreSQL, so names need no suffix.
    if connection.vendor == "postgresql":
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("shared_postgres").port
