"""One position, at the size that chat apps ask of a link's picture."""

import io

from games.pictures.registry import layout_for
from games.pictures.scene import Moment, Scene

SIZE = (1200, 630)


def draw_still(deal: int | None, moment: Moment) -> bytes:
    layout = layout_for(SIZE, [moment.board])
    file = io.BytesIO()
    Scene(layout, deal, lit=True).draw(moment).save(file, "PNG")
    return file.getvalue()
