import pytest

from tests.other_browsers.drivers import Firefox, WebKit

# Each browser's tests stay in one process, so that it starts once.
DRIVERS = [
    pytest.param(kind, marks=pytest.mark.xdist_group(kind.__name__)) for kind in (Firefox, WebKit)
]


@pytest.fixture(scope="session", params=DRIVERS)
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("driver")) as started:
        yield started


@pytest.fixture(scope="session")
def browser(driver):
    with driver.open_browser() as opened:
        yield opened
