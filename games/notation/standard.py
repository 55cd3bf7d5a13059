"""Standard notation: a move is its source, then its target."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.notation.faults import quoted
from games.notation.text import Line
from games.rules import COLUMNS, HOME, Board, Pile, Step
from games.rules.cards import suit
from games.rules.moves import take

_MOVE = re.compile(
    r"(?:(?P<source>[1-8a-d])|h(?P<suit>[cdhs]))(?P<to>[1-8a-dh])(?:v(?P<count>[1-9a-d]))?"
)
# A spreadsheet's `#N/A` or `#VALUE!` is a lost move, not the start of a comment.
_ASIDE = re.compile(r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]|(?:#(?![A-Z/]+[!?0]|N/A)|//).*")
_MOVE_NUMBER = re.compile(r"[0-9]+[.):]")
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_MOVES_A_LINE = 10


@dataclass(frozen=True, slots=True)
class WrittenMove:
    text: str
    line: int
    source: Pile
    to: Pile
    suit: str | None
    """Of a card that leaves its foundation."""
    count: int | None


def move_words(line: Line) -> list[str]:
    """The words of a line without its remarks in brackets, move numbers and full stop."""
    words = Line(line.number, _ASIDE.sub(" ", line.text)).words
    words = [word.removesuffix(".0") for word in words]  # A spreadsheet took it for a number.
    # "5b 13." ends a sentence, where "12. 5b" numbers a move.
    last = [words.pop().removesuffix(".")] if words else []
    return [word for word in words if not _MOVE_NUMBER.fullmatch(word)] + list(filter(None, last))


def is_move(word: str) -> bool:
    return _match(word) is not None


def read_moves(lines: Sequence[Line]) -> list[WrittenMove]:
    moves: list[WrittenMove] = []
    for line in lines:
        for word in move_words(line):
            found = _match(word)
            if not found:
                raise line.refusal(
                    f"move {len(moves) + 1}, {quoted(word)}, is not a move. Write the source, then "
                    "the target: columns 1 to 8, cells a to d, home h."
                )
            name = found["suit"] and found["suit"].upper()
            count = int(found["count"], 16) if found["count"] else None
            source = found["source"] or HOME
            moves.append(WrittenMove(word, line.number, source, found["to"], name, count))
    return moves


def write_moves(start: Board, steps: Sequence[Step]) -> str:
    words = list(_words(start, steps))
    return "".join(
        " ".join(words[at : at + _MOVES_A_LINE]) + "\n"
        for at in range(0, len(words), _MOVES_A_LINE)
    )


def _words(board: Board, steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        source = HOME + suit(step.cards[0]).lower() if step.source == HOME else step.source
        counted = len(step.cards) > 1 and step.to in COLUMNS and not board.column(step.to)
        yield source + step.to + (f"v{len(step.cards):x}" if counted else "")
        board = take(board, step)


def _match(word: str) -> re.Match[str] | None:
    return _MOVE.fullmatch(word.lower().translate(_SUIT_LETTERS))
