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
# After the first five good moves, these lead to a position in which many moves lose.
TIGHT_SPOT = "TCb 6C8 8Cc 6Hd JH6 TC6"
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

    host, ben, chloe = (server.player(name) for name in ("Ann", "Ben", "Chloe"))
    table = host_game(host, title="Friday night FreeCell")
    code = table.hello["room"]["code"]
    guessers = [ben.join(code), chloe.join(code)]
    desk = open_page(f"/r/{code}/", server.player("Dev"))
    phone = open_page(f"/r/{code}/", ben, size=PHONE, touch=True, color_scheme="dark")
    for page in (desk, phone):
        page.get_by_role("button", name="Hide this tip").click()

    def guess(move: str) -> None:
        for watcher in guessers:
            watcher.reach(table.seq)
            watcher.command("suggest", moves=[{"card": move[:2], "to": move[2]}])

    play_script(table, "3Da 2Cb")
    guess("ACh")
    play_script(table, "ACh ASh 2Ch")
    guessers[0].command("chat", text="Two aces out already. Good start!")
    table.command("chat", text="The red ones are buried, though")
    play_script(table, TIGHT_SPOT)
    guessers[1].command("chat", text="Only one cell left. Careful now")
    guess("8H2")
    desk.locator("#verdict", has_text="of").click()
    for page, name in ((desk, "room"), (phone, "watcher")):
        expect(page.locator("#verdict:not(.waiting)")).to_contain_text("keep the win")
        expect(page.locator(".arrow").first).to_be_visible()
        save(page, name)

    play_script(table, "8H2 6Sb")
    replay = open_page(f"/g/{table.state['game']}/?review=1")
    replay.get_by_role("button", name="Losing move").click()
    expect(replay.get_by_role("progressbar")).to_have_count(0)
    save(replay, "review")

    racers = [server.player(name) for name in ("Eve", "Farid", "Grace", "Hugo", "Ines", "Jun")]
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
