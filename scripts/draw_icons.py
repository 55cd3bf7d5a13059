"""Draws the installed app's icons from frontend/images/mark.svg, in Chromium.

Run `python -m scripts.draw_icons` after changing the mark.
"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

IMAGES = Path(__file__).resolve().parent.parent / "frontend" / "images"

# Name, pixels, the mark's share of them and the corners' radius. Phones cut their own corners,
# and may cut a maskable icon down to a circle 80% as wide.
ICONS = [
    ("icon-192", 192, "80%", "22%"),
    ("icon-512", 512, "80%", "22%"),
    ("icon-maskable", 512, "62%", "0"),
    ("icon-apple", 180, "76%", "0"),
]


def draw(browser: Browser, pixels: int, share: str, radius: str) -> Image.Image:
    page = browser.new_page(viewport={"width": pixels, "height": pixels})
    page.set_content(f"""<body style="margin: 0">
      <div style="display: grid; place-content: center; grid: {share} / {share}; height: 100vh;
        background: #12432e; border-radius: {radius}">{(IMAGES / "mark.svg").read_text()}</div>""")
    return Image.open(io.BytesIO(page.screenshot(omit_background=True)))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, pixels, share, radius in ICONS:
            draw(chromium, pixels, share, radius).save(IMAGES / f"{name}.png", optimize=True)
