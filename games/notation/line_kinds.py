"""What a line of a text file is, as far as the line and those after it can say."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache

from games.notation.boards.cards import is_gap, read_card, read_foundation
from games.notation.boards.piles import is_ruler, piles_in
from games.notation.solutions.moves import is_move, move_words
from games.notation.text_lines import TextLine

_LONGEST_TYPO = 3
_MOST_AMBIGUOUS_LINES = 52


class LineKind(Enum):
    BLANK = auto()
    COMMENT = auto()
    PROSE = auto()
    BOARD = auto()
    MOVES = auto()
    CARDS_OR_MOVES = auto()
    """`4c 2h` is two cards, and two moves."""


def with_kinds(lines: Iterable[TextLine]) -> Iterator[tuple[TextLine, LineKind]]:
    """Lines that may be cards or moves are cards if they lead into a board that has no labels."""
    waiting: list[tuple[TextLine, LineKind]] = []
    continues = False
    for line in lines:
        kind = _kind_of(line.text)
        ambiguous = kind is LineKind.CARDS_OR_MOVES and not continues
        spacer = bool(waiting) and kind is not LineKind.BOARD and not move_words(line)
        if (ambiguous or spacer) and "#" not in line.text and len(waiting) < _MOST_AMBIGUOUS_LINES:
            waiting.append((line, kind))
            continue
        if waiting and kind is LineKind.BOARD and piles_in(line)[0].kind != "foundations":
            waiting = [(s, kind if k is LineKind.CARDS_OR_MOVES else k) for s, k in waiting]
        yield from waiting
        yield line, kind
        waiting, continues = [], kind in (LineKind.MOVES, LineKind.CARDS_OR_MOVES, LineKind.BOARD)
    yield from waiting


@lru_cache(maxsize=256)
def _kind_of(text: str) -> LineKind:
    """A line with a typo in it keeps its kind, so that the typo is reported and not skipped."""
    line = TextLine(0, text)
    words = line.words
    if not words:
        return LineKind.BLANK
    if words[0].startswith(("#", "//")):
        return LineKind.COMMENT
    pile = piles_in(line)[0]
    if pile.kind in ("cells", "foundations") or is_ruler(line) or words[0].startswith(":"):
        return LineKind.BOARD
    if len(words) > 1 and all(len(word) == 1 and word.isdigit() for word in words):
        return LineKind.PROSE

    cards = [word for word in pile.line.words if not is_gap(word)]
    if not cards:
        return LineKind.BOARD if pile.kind == "column" and ":" in text else LineKind.COMMENT
    moves = move_words(line)
    is_card = [bool(read_card(word)) or read_foundation(word) is not None for word in cards]
    is_a_move = [is_move(word) for word in moves]
    if sum(is_card) > sum(is_a_move) or (all(is_card) and not all(is_a_move)):
        return LineKind.BOARD if _mostly_valid(cards, is_card) else LineKind.PROSE
    if sum(is_card) == sum(is_a_move) and _mostly_valid(cards, is_card):
        return LineKind.CARDS_OR_MOVES
    if not moves:
        return LineKind.COMMENT
    if _mostly_valid(moves, is_a_move) or all(map(_is_mistyped_move, moves)):
        return LineKind.MOVES
    return LineKind.PROSE


def _mostly_valid(words: list[str], right: list[bool]) -> bool:
    all_short = all(len(word) <= _LONGEST_TYPO for word in words)
    return 2 * sum(right) > len(words) or all(right[:2]) or (all_short and any(right))


def _is_mistyped_move(word: str) -> bool:
    return len(word) <= _LONGEST_TYPO and any(map(str.isdigit, word))
