"""The games that can be played, by name."""

from typing import Any

from games.rules.freecell.variant import FreeCell
from games.rules.klondike.variant import Klondike
from games.rules.pyramid.variant import Pyramid
from games.rules.spider.variant import Spider
from games.rules.variant import AnyBoard, Variant
from games.wording import _

DEFAULT: Variant[Any] = FreeCell()
VARIANTS: dict[str, Variant[Any]] = {
    variant.name: variant
    for variant in (
        DEFAULT,
        Klondike("klondike", _("Klondike")),
        Klondike("klondike3", _("Klondike, turn three")),
        Spider("spider1", _("Spider, one suit")),
        Spider("spider2", _("Spider, two suits")),
        Spider("spider4", _("Spider, four suits")),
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
