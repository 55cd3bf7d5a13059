from PIL import Image, ImageChops

from games.pictures.deck import SHEET
from scripts.draw_deck import photograph


def test_pictures_are_drawn_with_the_cards_that_the_table_has_today(browser):
    # Shrinking forgives another Chromium's edges, but not another shape or colour.
    kept, today = Image.open(SHEET).convert("RGB").reduce(8), photograph(browser).reduce(8)
    worst = max(high for _, high in ImageChops.difference(kept, today).getextrema())
    assert worst < 32, "Run: python -m scripts.draw_deck"
