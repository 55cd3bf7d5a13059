"""The fixtures that all tests share. docs/development.md lists them."""

import shutil
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial

import pytest
from django.conf import settings
from django.db import connection

from games.realtime.services import shut_down
from tests.support.driver import RoomDriver
from tests.support.hosted import Hosted
from tests.support.in_process import expect, new_socket
from tests.support.server import QUICK_CROWDS, Server, freecell
from tests.support.services import Postgres, Redis
from tests.support.waiting import PATIENCE


def pytest_terminal_summary(terminalreporter):
    """A line for each missing program, where pytest would print one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.line(f"SKIPPED {count}: {reason.removeprefix('Skipped: ')}", yellow=True)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """An empty database with its tables. Copying it saves each server some seconds."""
    folder = tmp_path_factory.mktemp("migrated")
    freecell("clearsessions", data_dir=folder, check=True)
    return folder / "freecell.sqlite3"


def _give_tables(server, request):
    server.data_dir.mkdir(mode=0o700)
    shutil.copy(request.getfixturevalue("migrated_sqlite"), server.data_dir)


@pytest.fixture
def start_server(request, tmp_path_factory):
    """`start_server(env={...}, args=[...])` starts a server that is this test's alone."""
    with ExitStack() as stack:

        def start(**options):
            server = Server(tmp_path_factory.mktemp("server"), **options)
            if "data_dir" not in options and "DATABASE_URL" not in server.env:
                _give_tables(server, request)
            stack.enter_context(server)
            stack.callback(lambda: print(server.logs))
            return server

        yield start


@pytest.fixture(scope="session")
def start_shared_server(request, tmp_path_factory):
    """Gives a context manager for a server on the database that the tests are running on."""

    @contextmanager
    def start(env):
        folder, env = tmp_path_factory.mktemp("server"), dict(env)
        with ExitStack() as stack:
            if connection.vendor == "postgresql":
                env["DATABASE_URL"] = request.getfixturevalue("migrated_postgres")()
                env["REDIS_URL"] = stack.enter_context(Redis(folder)).url
            server = Server(folder, env=env)
            if connection.vendor == "sqlite":
                _give_tables(server, request)
            yield stack.enter_context(server)

    return start


@pytest.fixture(scope="session")
def shared_server(start_shared_server):
    with start_shared_server(QUICK_CROWDS) as server:
        yield server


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


@pytest.fixture(scope="session")
def migrated_postgres(shared_postgres, tmp_path_factory):
    """Gives a function that copies a database with its tables, which is quicker than migrating."""
    url, folder = shared_postgres.create_database(), tmp_path_factory.mktemp("migrated")
    freecell("clearsessions", data_dir=folder, env={"DATABASE_URL": url}, check=True)
    return partial(shared_postgres.create_database, like=url.rpartition("/")[2])


@pytest.fixture
def postgres_url(migrated_postgres):
    """A database with tables and no rows, on the PostgreSQL that tests share."""
    return migrated_postgres()


@pytest.fixture
def empty_postgres_url(shared_postgres):
    """The same before any migration."""
    return shared_postgres.create_database()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    # Each test process has its own folder or its own PostgreSQL, so names need no suffix.
    if connection.vendor == "postgresql":
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("shared_postgres").port


@pytest.fixture
def host_room():
    return Hosted.on


@pytest.fixture
def room(server):
    """A room on deal 1, with its host connected."""
    return Hosted.on(server)


@pytest.fixture
def driver(db):
    """A room on deal 1, driven through the actions in the test's own process."""
    return RoomDriver()


@pytest.fixture
async def connect(transactional_db, driver):
    """Opens a socket to `driver`'s room, and reads nothing from it."""
    sockets = []

    async def connect(token=""):
        sockets.append(socket := new_socket(driver.code, token))
        await socket.connect(PATIENCE)
        return socket

    yield connect
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)
    await shut_down()


@pytest.fixture
def join(connect, settings):
    """Opens a socket as `connect` does, and reads its first State. Beats come quickly."""
    settings.FREECELL_LIMITS = replace(
        settings.FREECELL_LIMITS, beat_milliseconds=100, sync_milliseconds=50
    )

    async def join(token=""):
        socket = await connect(token)
        await expect(socket, "state")
        return socket

    return join
