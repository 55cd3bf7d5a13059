"""Telling which game a JSON board is of. A board does not say, and variants share a shape."""

from collections.abc import Mapping

from games.rules.registry import VARIANTS
from games.rules.variant import AnyBoard, BadBoard

_FIELDS = {game.family: game.deal(1).to_data().keys() for game in VARIANTS.values()}
FIRST_FIELDS = {next(iter(fields)) for fields in _FIELDS.values()}
"""Every board has one of these."""


def family_of(data: Mapping[str, object]) -> str:
    """The family whose boards have most of these fields. The default game wins a tie."""
    return max(_FIELDS, key=lambda family: len(data.keys() & _FIELDS[family]))


def board_from_data(data: Mapping[str, object], variant: str | None = None) -> AnyBoard:
    """Reads a board of that variant, or else of the only one that it fits. Raises `BadBoard`."""
    fitting = variants_fitting(data)
    if variant and variant not in fitting:
        raise BadBoard(
            f"This is not a board of {VARIANTS[variant].title}. "
            f"Give its variant: {' or '.join(fitting)}."
        )
    board: AnyBoard = VARIANTS[variant or fitting[0]].from_data(data)
    if not variant and len(fitting) > 1:
        raise BadBoard(
            f"This board could be of more than one game. Give its variant: {' or '.join(fitting)}."
        )
    return board


def variants_fitting(data: Mapping[str, object]) -> list[str]:
    """The variants of the board's family whose decks have most of its cards."""
    family, cards = family_of(data), _cards_in(data)
    found = {
        game.name: len(cards.intersection(game.deck))
        for game in VARIANTS.values()
        if game.family == family
    }
    return [name for name, count in found.items() if count == max(found.values())]


def _cards_in(data: Mapping[str, object]) -> set[str]:
    """Each of a board's fields that holds cards is a pile, or a list of piles."""
    items = [item for field in data.values() if isinstance(field, list | tuple) for item in field]
    items += [card for pile in items if isinstance(pile, list | tuple) for card in pile]
    return {item for item in items if isinstance(item, str)}
