"""Each game's layout, by the `family` of its variants."""

from collections.abc import Callable, Sequence
from typing import Any

from games.pictures.freecell import FreeCellLayout
from games.pictures.klondike import KlondikeLayout
from games.pictures.layout import Layout, Point
from games.pictures.pyramid import PyramidLayout
from games.pictures.spider import SpiderLayout
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard

LAYOUTS: dict[str, Callable[[Point, Sequence[Any]], Layout[Any]]] = {
    "freecell": FreeCellLayout.fitting,
    "klondike": KlondikeLayout.fitting,
    "spider": SpiderLayout.fitting,
    "pyramid": PyramidLayout.fitting,
}


def layout_for(size: Point, boards: Sequence[AnyBoard]) -> Layout[AnyBoard]:
    """One layout that fits all these boards of one game into a picture of that size."""
    return LAYOUTS[variant_of(boards[0]).family](size, boards)
