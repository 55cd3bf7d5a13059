import pytest

from tests.support.processes import ROOT
from tests.support.server import PYTHON, Server

PROBE = {
    "program": (PYTHON, "-m", "tests.site.server.probe_site"),
    "env": {
        "PYTHONPATH": str(ROOT),
        "DJANGO_SETTINGS_MODULE": "freecell_site.settings",
        "FREECELL_TRUSTED_PROXIES": "127.0.0.1",
    },
}


@pytest.fixture(scope="session")
def shared_probe(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("probe"), **PROBE) as server:
        yield server


@pytest.fixture
def probe(shared_probe):
    """Our Daphne subclass, running probe_site.py."""
    before = len(shared_probe.logs)
    yield shared_probe
    assert "Traceback" not in shared_probe.logs[before:]


@pytest.fixture
def start_probe(start_server):
    return lambda *args: start_server(args=args, **PROBE)
