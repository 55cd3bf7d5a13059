"""Cards and slots at any size, cut from the sheet that scripts/draw_deck.py makes."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from games.rules import RANKS, SUITS, Card
from games.rules.cards import rank, suit

SHEET = Path(__file__).with_name("deck.png")
SHEET_CARD = (160, 224)
MARGIN = 6
"""Room round a card for its shadow."""

GOLD = (243, 201, 95)
_LAST_MOVED = (253, 242, 203)
_FINENESS = 4
# The places in a row of the sheet that follow its kings.
_PIP, _BACK = len(RANKS), len(RANKS) + 1


def height_of(width: int) -> int:
    return round(width * SHEET_CARD[1] / SHEET_CARD[0])


@lru_cache(maxsize=256)
def card_image(card: Card, width: int, *, marked: bool) -> Image.Image:
    face = _cut(suit(card), rank(card) - 1, width)
    if marked:
        face = ImageChops.multiply(face, Image.new("RGB", face.size, _LAST_MOVED))
    return _as_card(face)


@lru_cache(maxsize=4)
def back_image(width: int) -> Image.Image:
    return _as_card(_cut(SUITS[0], _BACK, width))


def slot_image(width: int, home: str | None) -> Image.Image:
    """An empty place. `home` is the suit of a foundation."""
    edge = ImageChops.subtract(_outline(width, 0), _outline(width, -1))
    image = _tinted(_outline(width, 0), (0, 0, 0), 0.14)
    image.alpha_composite(_tinted(edge, GOLD, 0.28) if home else _tinted(edge, (255,) * 3, 0.17))
    if home:
        pip = ImageOps.autocontrast(ImageOps.invert(_cut(home, _PIP, width).convert("L")))
        image.alpha_composite(_tinted(pip, GOLD, 0.3), (MARGIN, MARGIN))
    return image


def _as_card(side: Image.Image) -> Image.Image:
    """Rounds its corners, and gives it a shadow."""
    width, height = side.size
    side.putalpha(_outline(width, 0).crop((MARGIN, MARGIN, MARGIN + width, MARGIN + height)))
    image = _shadow(width).copy()
    image.alpha_composite(side, (MARGIN, MARGIN))
    return image


@cache
def _sheet() -> Image.Image:
    with Image.open(SHEET) as sheet:
        return sheet.convert("RGB")


def _cut(name: str, place: int, width: int) -> Image.Image:
    across, down = SHEET_CARD
    left, top = place * across, SUITS.index(name) * down
    piece = _sheet().crop((left, top, left + across, top + down))
    return piece.resize((width, height_of(width)), Image.Resampling.LANCZOS)


@lru_cache(maxsize=16)
def _outline(width: int, grown: int) -> Image.Image:
    """A card's shape, as a mask. Pillow draws no smooth curves, so it is drawn large and shrunk."""
    across, down = ((side + 2 * MARGIN) * _FINENESS for side in (width, height_of(width)))
    inset = (MARGIN - grown) * _FINENESS
    mask = Image.new("L", (across, down))
    ImageDraw.Draw(mask).rounded_rectangle(
        (inset, inset, across - inset - 1, down - inset - 1),
        radius=round((0.08 * width + grown) * _FINENESS),
        fill=255,
    )
    return mask.reduce(_FINENESS)


@lru_cache(maxsize=4)
def _shadow(width: int) -> Image.Image:
    shadow = _tinted(_outline(width, 0).filter(ImageFilter.GaussianBlur(2)), (0, 0, 0), 0.3)
    shadow.alpha_composite(_tinted(_outline(width, 1), (20, 38, 28), 0.35))
    return shadow


def _tinted(mask: Image.Image, colour: tuple[int, ...], opacity: float) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask.point(lambda level: round(level * opacity)))
    return image
