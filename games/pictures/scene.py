"""The table, with the cards of one moment on it and a caption under them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont, ImageOps

from games.pictures.deck import GOLD, MARGIN, card_image, height_of, slot_image
from games.pictures.layout import CAPTION, Layout, Point
from games.plurals import counted
from games.rules import CELLS, COLUMNS, SUITS, Board, Card, Step

BAIZE, BAIZE_DEEP, CHALK = (28, 92, 64), (18, 67, 46), (207, 226, 213)
_CELL_NAME = (104, 138, 122)


@dataclass(frozen=True, slots=True)
class Moment:
    board: Board
    moves: int = 0
    steps: Sequence[Step] = ()
    """Those that led here."""


class Scene:
    def __init__(self, layout: Layout, deal: int | None, *, lit: bool) -> None:
        """A `lit` cloth darkens towards its edges, which takes more colours than a GIF has."""
        self.layout = layout
        self._title = f"Deal {deal}" if deal else "Custom board"
        self._font = ImageFont.load_default(min(24, layout.size[0] // 42))
        self._cloth = _lit_cloth(layout.size) if lit else Image.new("RGB", layout.size, BAIZE)
        self._print_slots()

    def draw(self, moment: Moment, carried: Mapping[Card, Point] | None = None) -> Image.Image:
        """`carried` are cards in the air."""
        image, carried = self._cloth.copy(), carried or {}
        marked = moment.steps[0].cards if moment.steps and not moment.board.won else ()
        lying = [spot for spot in self.layout.spots(moment.board) if spot[0] not in carried]
        for card, point in (*lying, *carried.items()):
            _lay(image, card_image(card, self.layout.card_width, marked=card in marked), point)
        self._write_caption(image, moment)
        return image

    def _print_slots(self) -> None:
        layout, width = self.layout, self.layout.card_width
        for index in range(len(COLUMNS)):
            _lay(self._cloth, slot_image(width, None), layout.column(index))
        for index, (cell, suit) in enumerate(zip(CELLS, SUITS, strict=True)):
            _lay(self._cloth, slot_image(width, suit), layout.foundation(index))
            _lay(self._cloth, slot_image(width, None), layout.cell(index))
            x, y = layout.cell(index)
            middle = (x + width / 2, y + height_of(width) / 2)
            font = ImageFont.load_default(0.3 * width)
            ImageDraw.Draw(self._cloth).text(middle, cell, _CELL_NAME, font, anchor="mm")

    def _write_caption(self, image: Image.Image, moment: Moment) -> None:
        words = [self._title]
        if moment.board.won:
            words.append(f"Won in {counted(moment.moves, 'move')}")
        elif moment.moves:
            words += [f"Move {moment.moves:,}", f"Score {moment.board.score}"]
        left = min(self.layout.cell(0)[0], image.width // 8)
        pen, y = ImageDraw.Draw(image), image.height - CAPTION / 2
        pen.text((left, y), "  ·  ".join(words), CHALK, self._font, anchor="lm")
        pen.text((image.width - left, y), "FreeCell Live", GOLD, self._font, anchor="rm")


def _lay(image: Image.Image, piece: Image.Image, point: Point) -> None:
    image.paste(piece, (point[0] - MARGIN, point[1] - MARGIN), piece)


def _lit_cloth(size: Point) -> Image.Image:
    """The table's own gradient: light falls on the middle of the top."""
    distance = Image.radial_gradient("L").resize(
        size, Image.Resampling.BILINEAR, (60, 110, 196, 230)
    )
    return ImageOps.colorize(distance, BAIZE, BAIZE_DEEP, blackpoint=60, whitepoint=180)
