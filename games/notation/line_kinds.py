"""What a line of a text file is, as far as the line and those after it can say."""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import TypeAlias

from games.notation.boards.cards import is_gap, read_any_card, read_foundation
from games.notation.boards.piles import cards_in, is_ruler, piles_in
from games.notation.solutions.headers import EVERY_MOVE_WRITTEN, read_header
from games.notation.solutions.moves import is_move, move_words
from games.notation.text_lines import TextLine
from games.rules import DECK, Card

_LONGEST_TYPO = 3
_MOST_AMBIGUOUS_LINES = 52
_FIRST_PILES = ("foundations", "talon")
_LINES_AHEAD = 24
_MOST_CARD_LINES_IN_A_REMARK = 2
_MOST_LINES_IN_A_REMARK = 4


class LineKind(Enum):
    BLANK = auto()
    COMMENT = auto()
    PROSE = auto()
    BOARD = auto()
    MOVES = auto()
    CARDS_OR_MOVES = auto()
    """`4c 2h` is two cards, and two moves."""


KindedLine: TypeAlias = tuple[TextLine, LineKind]


def with_kinds(lines: Iterable[TextLine]) -> Iterator[deque[KindedLine]]:
    """For each line, yields that line and the next few, with their kinds."""
    kinded = _kinds(lines)
    ahead = deque(islice(kinded, _LINES_AHEAD))
    while ahead:
        yield ahead
        ahead.popleft()
        ahead.extend(islice(kinded, 1))


def starts_a_board(ahead: Iterable[KindedLine]) -> bool:
    """Whether more cards follow than a remark such as `Cells: KD 7S` would name."""
    cards: set[Card] = set()
    is_tableau: list[bool] = []
    for line, kind in ahead:
        if kind in (LineKind.BOARD, LineKind.CARDS_OR_MOVES):
            cards |= cards_in(line)
        elif _ends_a_board(line, kind):
            break
        if kind_of(line.text) is LineKind.BOARD:
            is_tableau.append(piles_in(line)[0].kind in ("column", "unlabelled"))
        if (
            len(cards) == len(DECK)
            or sum(is_tableau) > _MOST_CARD_LINES_IN_A_REMARK
            or len(is_tableau) > _MOST_LINES_IN_A_REMARK
        ):
            return True
    return False


def _ends_a_board(line: TextLine, kind: LineKind) -> bool:
    if kind is LineKind.MOVES:
        return any(map(is_move, move_words(line)))
    header = read_header(line)
    return bool(header and header.certain) or EVERY_MOVE_WRITTEN in line.text


def _kinds(lines: Iterable[TextLine]) -> Iterator[KindedLine]:
    """Lines that may be cards or moves are cards if they lead into a board that has no labels."""
    waiting: list[KindedLine] = []
    continues = False
    for line in lines:
        kind = kind_of(line.text)
        ambiguous = kind is LineKind.CARDS_OR_MOVES and not continues
        spacer = bool(waiting) and kind is not LineKind.BOARD and not move_words(line)
        if (ambiguous or spacer) and "#" not in line.text and len(waiting) < _MOST_AMBIGUOUS_LINES:
            waiting.append((line, kind))
            continue
        if waiting and kind is LineKind.BOARD and piles_in(line)[0].kind not in _FIRST_PILES:
            waiting = [(s, kind if k is LineKind.CARDS_OR_MOVES else k) for s, k in waiting]
        yield from waiting
        yield line, kind
        waiting, continues = [], kind in (LineKind.MOVES, LineKind.CARDS_OR_MOVES, LineKind.BOARD)
    yield from waiting


@lru_cache(maxsize=256)
def kind_of(text: str) -> LineKind:
    """A line with a typo in it keeps its kind, so that the typo is reported and not skipped."""
    line = TextLine(0, text)
    words = line.words
    if not words:
        return LineKind.BLANK
    if words[0].startswith(("#", "//")):
        return LineKind.COMMENT
    pile = piles_in(line)[0]
    if pile.kind not in ("column", "unlabelled"):
        held = [word for each in piles_in(line) for word in each.line.words]
        is_prose = any(map(str.isalpha, held)) and not any(map(_is_card, held))
        return LineKind.PROSE if is_prose else LineKind.BOARD
    if is_ruler(line) or words[0].startswith(":"):
        return LineKind.BOARD
    if len(words) > 1 and all(len(word) == 1 and word.isdigit() for word in words):
        return LineKind.PROSE

    cards = [word for word in pile.line.words if not is_gap(word)]
    if not cards:
        return LineKind.BOARD if pile.kind == "column" and ":" in text else LineKind.COMMENT
    moves = move_words(line)
    is_card = [_is_card(word) for word in cards]
    is_a_move = [is_move(word) for word in moves]
    if pile.kind == "unlabelled" and _is_about_cards(cards):
        return LineKind.PROSE
    if sum(is_card) > sum(is_a_move) or (all(is_card) and not all(is_a_move)):
        return LineKind.BOARD if _mostly_valid(cards, is_card) else LineKind.PROSE
    if sum(is_card) == sum(is_a_move) and _mostly_valid(cards, is_card):
        return LineKind.CARDS_OR_MOVES
    if not moves:
        return LineKind.COMMENT
    if _mostly_valid(moves, is_a_move) or all(map(_is_mistyped_move, moves)):
        return LineKind.MOVES
    return LineKind.PROSE


def _is_card(word: str) -> bool:
    return bool(read_any_card(word)) or read_foundation(word) is not None


def _is_about_cards(words: list[str]) -> bool:
    """Whether the words are a sentence such as `5H 6H are buried`."""
    others = [word.rstrip(".!?") for word in words if not _is_card(word)]
    is_sentence = all(word.isalpha() and not is_move(word) for word in others)
    return is_sentence and len(others) > 1 and 2 * len(others) >= len(words)


def _mostly_valid(words: list[str], right: list[bool]) -> bool:
    all_short = all(len(word) <= _LONGEST_TYPO for word in words)
    return 2 * sum(right) > len(words) or all(right[:2]) or (all_short and any(right))


def _is_mistyped_move(word: str) -> bool:
    return len(word) <= _LONGEST_TYPO and any(map(str.isdigit, word))
