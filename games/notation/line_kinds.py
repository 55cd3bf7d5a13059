"""What a line of a text file is, as far as the line alone can say."""

from enum import Enum, auto

from games.notation.board_lines import is_ruler, label_of, without_mark
from games.notation.spelling import is_gap, read_card
from games.notation.standard import is_move, move_words
from games.notation.text import Line

_LONGEST_SLIP = 3


class LineKind(Enum):
    BLANK = auto()
    COMMENT = auto()
    PROSE = auto()
    BOARD = auto()
    MOVES = auto()
    CARDS_OR_MOVES = auto()
    """`4c 2h` is two cards, and two moves."""


def kind_of(line: Line) -> LineKind:
    """A line with a slip in it keeps its kind, so that the slip is reported and not skipped."""
    words = line.words
    if not words:
        return LineKind.BLANK
    if words[0].startswith(("#", "//")):
        return LineKind.COMMENT
    if label_of(line) or is_ruler(line) or words[0].startswith(":"):
        return LineKind.BOARD

    if len(words) > 1 and all(len(word) == 1 and word.isdigit() for word in words):
        return LineKind.PROSE

    cards = [word for word in without_mark(line).words if not is_gap(word)]
    if not cards:
        return LineKind.BOARD if words[0].endswith(":") else LineKind.COMMENT
    moves = move_words(line)
    is_card = [read_card(word) is not None for word in cards]
    is_a_move = [is_move(word) for word in moves]
    if sum(is_card) > sum(is_a_move):
        return LineKind.BOARD if _mostly(cards, is_card) else LineKind.PROSE
    if sum(is_card) == sum(is_a_move) and _mostly(cards, is_card):
        return LineKind.CARDS_OR_MOVES
    if not moves:
        return LineKind.COMMENT
    if _mostly(moves, is_a_move) or all(map(_is_slip, moves)):
        return LineKind.MOVES
    return LineKind.PROSE


def _mostly(words: list[str], right: list[bool]) -> bool:
    all_short = all(len(word) <= _LONGEST_SLIP for word in words)
    return 2 * sum(right) > len(words) or all(right[:2]) or (all_short and any(right))


def _is_slip(word: str) -> bool:
    return len(word) <= _LONGEST_SLIP and any(map(str.isdigit, word))
