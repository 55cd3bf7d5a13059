"""The table, with the cards of one moment on it and a caption under them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont, ImageOps

from games.pictures.deck import GOLD, MARGIN, back_image, card_image, height_of, slot_image
from games.pictures.layout import CAPTION, Layout, Point
from games.rules import Card, Step
from games.rules.cards import face
from games.rules.registry import DEFAULT, variant_of
from games.rules.variant import AnyBoard
from games.wording import counted

GREEN, _DARK_GREEN, _TEXT = (28, 92, 64), (18, 67, 46), (207, 226, 213)
_SLOT_NAME = (104, 138, 122)


@dataclass(frozen=True, slots=True)
class Moment:
    """Holds what one picture shows of a game."""

    board: AnyBoard
    moves: int = 0
    steps: Sequence[Step] = ()
    """Those that led here."""


class Scene:
    """Draws moments of one game on a table that it prepares once."""

    def __init__(self, layout: Layout[AnyBoard], deal: int | None, *, lit: bool) -> None:
        """A `lit` table darkens towards its edges, which takes more colours than a GIF has."""
        self.layout = layout
        self._title = f"Deal {deal}" if deal else "Position"
        self._font = ImageFont.load_default(min(24, layout.size[0] // 42))
        self._table = _lit_table(layout.size) if lit else Image.new("RGB", layout.size, GREEN)
        self._draw_slots()

    def draw(self, moment: Moment, carried: Mapping[Card, Point] | None = None) -> Image.Image:
        """`carried` are cards in the air."""
        image, carried = self._table.copy(), carried or {}
        marked = moment.steps[0].cards if moment.steps and not moment.board.won else ()
        width, hidden = self.layout.card_width, moment.board.face_down
        lying = (pair for pair in self.layout.cards(moment.board) if pair[0] not in carried)
        for card, point in (*in_view(lying), *in_view(carried.items())):
            if card in hidden:
                _lay(image, back_image(width), point)
            else:
                _lay(image, card_image(face(card), width, marked=card in marked), point)
        self._write_caption(image, moment)
        return image

    def _draw_slots(self) -> None:
        width = self.layout.card_width
        font = ImageFont.load_default(0.3 * width)
        for (x, y), suit, name in self.layout.slots():
            _lay(self._table, slot_image(width, suit), (x, y))
            middle = (x + width / 2, y + height_of(width) / 2)
            ImageDraw.Draw(self._table).text(middle, name, _SLOT_NAME, font, anchor="mm")

    def _write_caption(self, image: Image.Image, moment: Moment) -> None:
        variant = variant_of(moment.board)
        words = [self._title] if variant is DEFAULT else [variant.title, self._title]
        if moment.board.won:
            words.append(f"Won in {counted(moment.moves, 'move')}")
        elif moment.moves:
            words += [f"Move {moment.moves:,}", f"Score {moment.board.score}"]
        left = min(image.width // 8, *(slot.point[0] for slot in self.layout.slots()))
        pen, y = ImageDraw.Draw(image), image.height - CAPTION / 2
        pen.text((left, y), "  ·  ".join(words), _TEXT, self._font, anchor="lm")
        pen.text((image.width - left, y), "FreeCell Live", GOLD, self._font, anchor="rm")


def in_view(cards: Iterable[tuple[Card, Point]]) -> list[tuple[Card, Point]]:
    """Of the cards that lie in one place, only the last shows."""
    top = {point: card for card, point in cards}
    return [(card, point) for point, card in top.items()]


def _lay(image: Image.Image, piece: Image.Image, point: Point) -> None:
    image.paste(piece, (point[0] - MARGIN, point[1] - MARGIN), piece)


def _lit_table(size: Point) -> Image.Image:
    """The table's own gradient: light falls on the middle of the top."""
    distance = Image.radial_gradient("L").resize(
        size, Image.Resampling.BILINEAR, (60, 110, 196, 230)
    )
    return ImageOps.colorize(distance, GREEN, _DARK_GREEN, blackpoint=60, whitepoint=180)
