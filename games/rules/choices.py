"""A position's choices: its legal moves, one for each different position that they lead to.

>>> from games.rules import Move, deal
>>> len(choices_of(deal(1)))
8
>>> same_choice(deal(1), Move("6S", "a"), Move("6S", "d"))
True
"""

from collections.abc import Hashable
from dataclasses import dataclass
from hashlib import sha256

from games.rules.moves import DRAW, IllegalMove, Move
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard


@dataclass(frozen=True, slots=True)
class Choice:
    """Stands for all the moves that lead to one position. Autoplay is off."""

    move: Move
    board: AnyBoard
    takes_back: bool
    """Whether the card comes off a foundation."""


def choices_of(board: AnyBoard) -> list[Choice]:
    """Leaves out the moves that only change which cell or column holds something."""
    if board.won:
        return []
    rules = variant_of(board)
    seen, choices = {rules.position_key(board)}, []
    # Where taking a card back and another move both finish the game, the other stands for both.
    for move in sorted(rules.legal_moves(board), key=lambda move: _takes_back(board, move)):
        after = rules.play(board, move).board
        if (key := rules.position_key(after)) not in seen:
            seen.add(key)
            choices.append(Choice(move, after, _takes_back(board, move)))
    return choices


def choice_key(board: AnyBoard, move: Move) -> Hashable | None:
    """Is equal for the moves that are one choice, and None for a move that is no choice."""
    rules = variant_of(board)
    if not rules.is_well_formed(move):
        return None
    try:
        key = rules.position_key(rules.play(board, move).board)
    except IllegalMove:
        return None
    return None if key == rules.position_key(board) else key


def same_choice(board: AnyBoard, one: Move, other: Move) -> bool:
    key = choice_key(board, one)
    return key is not None and key == choice_key(board, other)


def position_id(board: AnyBoard) -> str:
    """Names a position in a form that can be stored, whichever cell or column holds what."""
    return sha256(_in_order(variant_of(board).position_key(board)).encode()).hexdigest()[:20]


def _in_order(key: object) -> str:
    """A set's order differs from one process to the next."""
    if isinstance(key, frozenset):
        return repr(sorted(map(_in_order, key)))
    return repr([*map(_in_order, key)] if isinstance(key, tuple) else key)


def _takes_back(board: AnyBoard, move: Move) -> bool:
    return move != DRAW and board.is_home(move.card)
