"""Takes a screenshot of the table's own cards in Chromium, for the pictures that the server draws.

Run `python -m scripts.draw_deck` after changing the cards in frontend/src/board/.
"""

import io
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import Browser, Route, sync_playwright

from games.pictures.deck import SHEET, SHEET_CARD

FRONTEND = Path(__file__).resolve().parent.parent / "frontend"

# A row for each suit: ace to king, the suit's pip alone, black on white, and the back.
PAGE = """<link rel="stylesheet" href="/styles/game/board.css">
<body class="card-table" style="margin: 0; background: #fffdf6; --index: 0.9;
  display: grid; grid: repeat(4, 1fr) / repeat(15, 1fr); --w: 160px">
<script type="module">
  import { face, pip } from "/src/board/art/card-faces.ts";
  for (const suit of "CDHS") {
    const faces = [..."A23456789TJQK"].map((rank) => `<div class="card-face suit-${suit}"
      style="position: static; box-shadow: none">${face(rank + suit)}</div>`);
    const alone = `<svg viewBox="0 0 100 140" style="background: #fff">
      ${pip(suit, 50, 70, 2)}</svg>`;
    const back = `<div data-down style="position: relative">
      <div class="card-face" style="box-shadow: none; border-radius: 0"></div></div>`;
    document.body.innerHTML += faces.join("") + alone + back;
  }
</script>"""


def photograph(browser: Browser) -> Image.Image:
    width, height = SHEET_CARD
    page = browser.new_page(viewport={"width": 15 * width, "height": 4 * height})
    page.route("**", _from_disk)
    page.goto("http://localhost/")
    page.wait_for_selector(".suit-S")
    shot = page.screenshot()
    page.close()
    return Image.open(io.BytesIO(shot)).convert("RGB")


def _from_disk(route: Route) -> None:
    path = urlsplit(route.request.url).path.lstrip("/")
    if path.endswith(".ts"):
        esbuild = FRONTEND.parent / "node_modules/.bin/esbuild"
        script = subprocess.check_output([esbuild, FRONTEND / path, "--bundle", "--format=esm"])
        route.fulfill(body=script, content_type="text/javascript")
    elif path:
        route.fulfill(path=FRONTEND / path)
    else:
        route.fulfill(body=PAGE, content_type="text/html")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sheet = photograph(playwright.chromium.launch(executable_path=shutil.which("chromium")))
    sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(SHEET, optimize=True)
