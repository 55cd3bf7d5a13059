"""Chromium. Playwright's loop breaks async tests, so these run as a pytest command of their own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import LAN_HOST, BrowserContexts
from tests.support.programs import require
from tests.support.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000 / 3)


@pytest.fixture(scope="session")
def launch():
    """`launch(*flags)` starts another Chromium. With a `profile` folder, it is a context."""
    # The shell builds no window for each page, so tests take under half the processor time.
    program = require("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    flags = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:

        def launch(*more, profile=None):
            options = {"executable_path": program, "args": [*flags, *more]}
            if profile:
                return playwright.chromium.launch_persistent_context(profile, **options)
            return playwright.chromium.launch(**options)

        yield launch


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture
def contexts(browser, server):
    contexts = BrowserContexts(browser, server.url)
    yield contexts
    errors = contexts.close()
    assert not errors, "The browser reported:\n" + "\n".join(errors)


@pytest.fixture
def new_page(contexts):
    """`new_page("/rules/", size=(360, 640), touch=True)` is another person's browser."""
    return contexts.new_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def allow_errors(contexts):
    """Any console error fails a test, unless `allow_errors(regex)` has named it."""
    return contexts.allow


@pytest.fixture
def lan_url(server):
    return f"http://{LAN_HOST}:{server.port}"
