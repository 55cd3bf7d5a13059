"""Each variant's layout, by the variant's name."""

from collections.abc import Callable, Sequence
from typing import Any

from games.pictures.freecell import FreeCellLayout
from games.pictures.layout import Layout, Point
from games.rules.freecell.variant import FreeCell
from games.rules.variant import AnyBoard

LAYOUTS: dict[str, Callable[[Point, Sequence[Any]], Layout[Any]]] = {
    FreeCell.name: FreeCellLayout.fitting
}


def layout_for(size: Point, boards: Sequence[AnyBoard]) -> Layout[AnyBoard]:
    """One layout that fits all these boards of one game into a picture of that size."""
    return LAYOUTS[boards[0].variant](size, boards)
