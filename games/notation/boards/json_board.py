"""A position of any game as JSON: our own Board, bare or inside a State, or Solvitaire's."""

from collections.abc import Mapping
from typing import TypeGuard

from games.notation.boards.cards import read_card
from games.notation.boards.solvitaire import TABLEAU, solvitaire_board
from games.notation.errors import Unreadable, as_clause, quoted
from games.rules.json_boards import FIRST_FIELDS, board_from_data, variants_fitting
from games.rules.registry import VARIANTS
from games.rules.variant import AnyBoard, BadBoard
from games.wording import _

BOARD_FIELDS = {*FIRST_FIELDS, "board", TABLEAU}


def holds_a_board(document: object) -> TypeGuard[dict[str, object]]:
    return isinstance(document, dict) and bool(document.keys() & BOARD_FIELDS)


def write_json_board(board: AnyBoard) -> dict[str, object]:
    return {"variant": board.variant, **board.to_data()}


def variants_of(document: Mapping[str, object]) -> list[str]:
    """The variant that the document names, or else all that its board fits."""
    named = _named(document)
    return [named] if named else variants_fitting(_fields(document))


def read_json_board(document: Mapping[str, object], variant: str | None) -> AnyBoard:
    """Without a `variant`, the document must name one, or fit only one. Raises `Unreadable`."""
    named = _named(document)
    if named and variant and named != variant:
        raise Unreadable(f"This JSON says that it is {named}, not {variant}.")
    try:
        return board_from_data(_fields(document), named or variant)
    except BadBoard as fault:
        raise Unreadable(f"This JSON: {as_clause(fault)}") from None


def _named(document: Mapping[str, object]) -> str | None:
    name = document.get("variant") or _inner(document).get("variant")
    if name is None or (isinstance(name, str) and name in VARIANTS):
        return name
    raise Unreadable(
        _("There is no game %(text)s. The games are %(names)s.")
        % {"text": quoted(str(name)), "names": ", ".join(VARIANTS)}
    )


def _inner(document: Mapping[str, object]) -> Mapping[str, object]:
    board = document.get("board", document)
    if not isinstance(board, dict):
        raise Unreadable("This JSON's `board` is not an object.")
    return board


def _fields(document: Mapping[str, object]) -> dict[str, object]:
    board = _inner(document)
    if TABLEAU in board:
        return solvitaire_board(board)
    return {name: respelt(value, depth=2) for name, value in board.items()}


def respelt(value: object, depth: int = 0) -> object:
    """Cards may be typed as in a text file: `10d`, or `10s7` for a twin.

    A count may be `3.0` or `"3"`, as programs in other languages write it.
    """
    if isinstance(value, list) and depth:
        return [respelt(each, depth - 1) for each in value]
    if isinstance(value, dict) and depth:
        return {name.upper(): respelt(each) for name, each in value.items()}
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    word = value.strip()
    if word.isdecimal() and len(word) <= 2:
        return int(word)
    face, twin = (word[:-1], word[-1]) if word[-1:].isdigit() else (word, "")
    return (card + twin) if (card := read_card(face)) else value or None
