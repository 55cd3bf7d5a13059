"""One position, at the size that chat apps ask of a link's picture."""

import io

from PIL import Image

from games.pictures.deck import card_image
from games.pictures.registry import layout_for
from games.pictures.scene import Moment, Scene

SIZE = (1200, 630)
_FAN_CARD_WIDTH, _FAN_TOP = 190, 230


def draw_still(deal: int | None, moment: Moment) -> bytes:
    layout = layout_for(SIZE, [moment.board])
    file = io.BytesIO()
    image = Scene(layout, deal, lit=True).draw(moment)
    if moment.board.won:
        _draw_fan(image)
    image.save(file, "PNG")
    return file.getvalue()


def _draw_fan(image: Image.Image) -> None:
    """A won board is an all but empty table, so four kings are fanned over it."""
    for place, suit in enumerate("CDSH"):
        card = Image.new("RGBA", image.size)
        king = card_image(f"K{suit}", _FAN_CARD_WIDTH, marked=False)
        card.paste(king, ((image.width - king.width) // 2, _FAN_TOP))
        pivot = (image.width / 2, _FAN_TOP + 2 * king.height)
        card = card.rotate(21 - 14 * place, Image.Resampling.BICUBIC, center=pivot)
        image.paste(card, mask=card)
