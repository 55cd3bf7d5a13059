"""A slow phone: what a full race costs its main thread and its link, and how soon a tap shows."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import CDPSession, Page

from benchmarks.fanout.cases import race
from benchmarks.fanout.clients import browser
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.machine import on_every_core
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, spreads, table
from games.identity.credentials import COOKIE

SLOWDOWN = 4
SECONDS = 8
TAPS = 20
# In deal 1 of each, a tap on this card moves it.
TAPPED = {"freecell": "[data-pile='1']", "spider4": "[data-pile='s']"}

_NOTE_ADDRESS = """window.WebSocket = class extends WebSocket {
  constructor(address) { super(window.socketAddress = address); }
};"""
_MOVE_BY_ONE_TAP = """localStorage["freecell.preferences"] = '{"oneTap": true}';"""
# The timer fires once the frame that follows the tap has been drawn.
_TIME_TAPS = """window.taps = [];
window.longTasks = [];
addEventListener("pointerup", ({ timeStamp }) => {
  requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)));
}, true);
new PerformanceObserver((seen) => longTasks.push(...seen.getEntries().map((t) => t.duration)))
  .observe({ type: "longtask" });"""


@contextmanager
def _phone(server: Product, code: str, token: str = "") -> Iterator[tuple[Page, CDPSession]]:
    with browser.chromium() as chromium:
        size = {"width": 360, "height": 640}
        page = chromium.new_page(viewport=size, is_mobile=True, has_touch=True)  # type: ignore[arg-type]
        if token:
            page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
        page.add_init_script(_NOTE_ADDRESS + _MOVE_BY_ONE_TAP)
        page.goto(f"{server.url}/r/{code}/", wait_until="networkidle")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        devtools.send("Performance.enable")
        yield page, devtools


def measure_race(run: Run) -> None:
    for product in run.products(lambda: race.SHORT_COUNTDOWN):
        with serving(product) as (server, loop):
            path, tables = race.start_race(loop, server)
            racers = [race.Player(loop, server, *each, seed=n) for n, each in enumerate(tables)]
            loop.run(partial(_have_boards, racers))
            with _phone(server, path.split("/")[-2]) as (page, devtools):
                page.wait_for_selector("[data-race=tables], [data-race=follow]")
                # A page that falls behind reads less than it is sent, so a twin socket counts.
                crowd = race.Crowd(
                    loop, server, "/" + page.evaluate("String(socketAddress)").split("/", 3)[3]
                )
                [twin] = crowd.add([{}])
                race.play(loop, racers, 1, 2)
                began, busy_before = _clocks(devtools)
                crowd.bytes[twin] = 0
                race.play(loop, racers, 1, SECONDS)
                sent = crowd.bytes[twin] / SECONDS
                now, busy = _clocks(devtools)
        run.samples.add(f"phone/busy/{server.name}", [100 * (busy - busy_before) / (now - began)])
        run.samples.add(f"phone/kilobytes/{server.name}", [sent / 1000])


def _have_boards(racers: list[race.Player]) -> bool:
    return all(racer.seq for racer in racers)


def _clocks(devtools: CDPSession) -> tuple[float, float]:
    """The time, and how much of it the main thread has worked, in seconds."""
    read = devtools.send("Performance.getMetrics")["metrics"]
    metrics = {each["name"]: each["value"] for each in read}
    return metrics["Timestamp"], metrics["TaskDuration"]


def measure_taps(run: Run) -> None:
    # A phone draws on other cores than its main thread's, and the server is all but idle.
    with serving(run.product()) as (server, _), on_every_core():
        for variant, card in TAPPED.items():
            server.http.cookies.clear()
            room = server.http.post("/api/rooms", json={"deal": 1, "variant": variant}).json()
            with _phone(server, room["code"], room["token"]) as (page, _):
                page.evaluate(f"() => {{ {_TIME_TAPS} }}")
                for _tap in range(run.moves or TAPS):
                    _tap_and_undo(page, card)
                run.samples.add(f"tap/{variant}", page.evaluate("taps"))
                run.samples.add(f"long tasks/{variant}", page.evaluate("longTasks"))


def _tap_and_undo(page: Page, pile: str) -> None:
    # The lowest card of a pile is the one that is uncovered.
    x, y = page.eval_on_selector_all(
        pile,
        """(cards) => cards.map((card) => card.getBoundingClientRect())
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2])
          .sort((a, b) => b[1] - a[1])[0]""",
    )
    page.touchscreen.tap(x, y)
    # These pauses let the cards land, so that each tap finds the page at rest.
    page.wait_for_timeout(700)
    if page.locator("#moves").text_content() == "0":
        raise BenchmarkFailed("A tap moved no card.")
    page.keyboard.press("z")
    page.wait_for_timeout(700)


def report(samples: Samples) -> str:
    watching = (
        [name, *(figure(samples.median(f"phone/{key}/{name}")) for key in ("busy", "kilobytes"))]
        for name in samples.under("phone/busy/")
    )
    tasks = (
        [name, str(len(times)), figure(max(times)) if times else ""]
        for name in samples.under("long tasks/")
        for times in [samples[f"long tasks/{name}"]]
    )
    head = ["", "Main thread busy, %", "KB a second"]
    return (
        table(f"A phone {SLOWDOWN} times slower watches a full race", head, watching)
        + spreads(samples, "tap", "From a tap to the card's first frame, on that phone")
        + table("Its tasks of over 50 ms in that play", ["", "Tasks", "Longest, ms"], tasks)
    )
