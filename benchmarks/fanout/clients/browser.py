"""First visits in real Chromium, which show what a page asks for and how long that takes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from tests.support.programs import require

ROOM_IS_LIVE = '#status[data-status="live"]'
CARDS_FOLLOW = f"{ROOM_IS_LIVE}, #board[data-following]"
REPLAY_IS_LOADED = "#share:enabled"
# Requests that a page makes just after it is ready belong to the visit too.
_LATE_REQUEST_SECONDS = 0.7
_NOTE_WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector(`%s`)) window.readyAt ??= performance.now();
  if (document.querySelector(`%s`)) window.followsAt ??= performance.now();
}).observe(document, { subtree: true, attributes: true });"""


@dataclass(frozen=True)
class Network:
    latency_ms: int
    kilobits_a_second: int


@dataclass(frozen=True)
class BrowserVisit:
    page: Page
    seconds: float
    """From the start of navigation until the page was ready, by the browser's clock."""
    paths: list[str]
    """Of every request in order, the page's and the socket's included."""
    kilobytes: float


@contextmanager
def chromium() -> Iterator[Browser]:
    program = require("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])


def visit(browser: Browser, url: str, ready: str, network: Network | None = None) -> BrowserVisit:
    """Opens the page with an empty cache and no cookie, and waits for the selector `ready`."""
    page = browser.new_page()
    page.add_init_script(_NOTE_WHEN_READY % (ready, CARDS_FOLLOW))
    devtools = page.context.new_cdp_session(page)
    urls: list[str] = []
    finished: list[dict[str, Any]] = []
    devtools.on("Network.requestWillBeSent", lambda sent: urls.append(sent["request"]["url"]))
    devtools.on("Network.webSocketCreated", lambda socket: urls.append(socket["url"]))
    devtools.on("Network.loadingFinished", lambda answer: finished.append(answer))
    devtools.send("Network.enable")
    if network:
        speed = network.kilobits_a_second * 1000 / 8
        conditions = {"offline": False, "latency": network.latency_ms}
        conditions |= {"downloadThroughput": int(speed), "uploadThroughput": int(speed)}
        devtools.send("Network.emulateNetworkConditions", conditions)

    began = time.monotonic()
    page.goto(url, wait_until="commit")
    page.wait_for_selector(ready, state="attached", timeout=60_000)
    seconds = page.evaluate("window.readyAt") / 1000
    if network and time.monotonic() - began < 2 * network.latency_ms / 1000:
        raise BenchmarkFailed("Chromium did not slow the network down.")
    page.wait_for_timeout(1000 * _LATE_REQUEST_SECONDS)
    paths = ["/" + url.split("/", 3)[3] for url in urls if url.startswith(("http:", "ws:"))]
    kilobytes = sum(answer["encodedDataLength"] for answer in finished) / 1000
    return BrowserVisit(page, seconds, paths, kilobytes)


def paths_requested(url: str, ready: str) -> list[str]:
    with chromium() as browser:
        return visit(browser, url, ready).paths
