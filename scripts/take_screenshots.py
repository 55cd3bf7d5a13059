"""Takes the README's pictures from a real server: `python -m scripts.take_screenshots`."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from tests.support.browsing import BrowserContexts
from tests.support.client import Client
from tests.support.scripts import DEAL_1_WIN, host_game, play_script, sign_in
from tests.support.server import Server
from tests.support.waiting import wait_until

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
DESKTOP, PHONE = (1280, 800), (375, 720)
GOOD_MOVES = DEAL_1_WIN.split()
# After thirteen good moves, the fifth of these loses.
CARELESS_MOVES = "6C8 6H2 5Hd 5H8 4Hd 6S7 5H7"
RACERS_MOVES = [
    *(" ".join(GOOD_MOVES[:count]) for count in (34, 9, 52, 21, 43)),
    " ".join([*GOOD_MOVES[:13], CARELESS_MOVES]),
]


def save(page: Page, name: str) -> None:
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.save(IMAGES / f"{name}.webp", quality=82, method=6)


def take_pictures(server: Server, contexts: BrowserContexts) -> None:
    def open_page(path: str, player: Client | None = None, **options: object) -> Page:
        defaults = {"size": DESKTOP, "device_scale_factor": 1.5, "reduced_motion": "reduce"}
        page: Page = contexts.new_page(**defaults | options)
        (sign_in(page, player) if player else page).goto(path)
        return page

    host, friend = server.player(), server.player()
    table = host_game(host, " ".join(GOOD_MOVES[:10]), title="Friday night FreeCell")
    code = table.hello["room"]["code"]
    first, second = friend.join(code), server.player().join(code)
    desk = open_page(f"/r/{code}/", host)
    phone = open_page(f"/r/{code}/", friend, size=PHONE, touch=True, color_scheme="dark")

    first.command("chat", text="Two aces out already. Good start!")
    table.command("chat", text="The red ones are buried, though")
    play_script(table, " ".join(GOOD_MOVES[10:13]))
    second.command("chat", text="That black six has somewhere to go")
    for watcher in (first, second):
        watcher.reach(table.seq)
        watcher.command("suggest", moves=[{"card": "6S", "to": "8"}])
    expect(desk.locator(".arrow").first).to_be_visible()
    expect(desk.locator("#watchers")).to_have_text("2")
    save(desk, "room")
    expect(phone.locator("#verdict")).to_contain_text("the win")
    save(phone, "watcher")

    play_script(table, CARELESS_MOVES)
    replay = open_page(f"/g/{table.state['game']}/?review=1")
    replay.get_by_role("button", name="Losing move").click()
    save(replay, "review")

    racers = [server.player() for _ in RACERS_MOVES]
    path = start_race(host, code, racers)
    for racer, moves in zip(racers, RACERS_MOVES, strict=True):
        play_script(racer.join(racer.get(path)["table"]), moves)
    tables = desk.get_by_role("region", name="Tables")
    expect(
        tables.get_by_role("list", name="Racers").get_by_role("button", name="Winnable")
    ).to_have_count(len(RACERS_MOVES) - 1)
    expect(desk.locator(".toast")).to_have_count(0)
    save(desk, "race")


def start_race(host: Client, code: str, racers: list[Client]) -> str:
    """Returns the race's path in the API."""
    path = f"/api/races/{host.call('POST', f'/api/rooms/{code}/races', {'deal': 1})['id']}"
    for racer in racers:
        racer.call("POST", f"{path}/join")
    host.call("POST", f"{path}/start")
    wait_until(lambda: host.get(path)["status"] == "running")
    return path


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as tool,
    ):
        browser = tool.chromium.launch(executable_path=shutil.which("chromium"))
        take_pictures(server, BrowserContexts(browser, server.url))
