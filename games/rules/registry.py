"""The games that can be played, by name."""

from typing import Any

from games.rules.freecell.variant import FreeCell
from games.rules.klondike.variant import Klondike
from games.rules.pyramid.variant import Pyramid
from games.rules.spider.variant import Spider
from games.rules.variant import AnyBoard, Variant

DEFAULT: Variant[Any] = FreeCell()
VARIANTS: dict[str, Variant[Any]] = {
    variant.name: variant
    for variant in (
        DEFAULT,
        Klondike("klondike", "Klondike"),
        Klondike("klondike3", "Klondike, turn three"),
        Spider("spider1", "Spider, one suit"),
        Spider("spider2", "Spider, two suits"),
        Spider("spider4", "Spider, four suits"),
        Pyramid(),
    )
}


def variant_of(board: AnyBoard) -> Variant[AnyBoard]:
    return VARIANTS[board.variant]


def unpack_board(text: str) -> AnyBoard:
    """A packed board names its game, so it can be read without the row of that game."""
    name, colon, _ = text.partition(":")
    variant: Variant[AnyBoard] = VARIANTS[name] if colon else DEFAULT
    return variant.unpack(text)
