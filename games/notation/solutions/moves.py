"""Standard notation: a move is its source, then its target."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.notation.errors import quoted
from games.notation.text_lines import WORD, TextLine
from games.rules import CELLS, COLUMNS, HOME, Board, Pile, Step
from games.rules.cards import suit
from games.rules.freecell.board import as_freecell
from games.rules.freecell.moves import take
from games.rules.variant import AnyBoard
from games.wording import _

_MOVE = re.compile(
    r"(?:(?P<source>[1-8a-d])|[hf](?P<suit>[cdhs]))(?P<to>[1-8a-dhf])(?:v(?P<count>[1-9a-d]))?"
)
# A spreadsheet's `#N/A` or `#VALUE!` is a lost move, not the start of a comment.
_COMMENT = re.compile(r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]|(?:#(?![A-Z/]+[!?0]|N/A)|//).*")
# `Moves: 77` is a count, and a number with a full stop at the end of a line is a move.
_NUMBERING = re.compile(
    r"^\s*+(?:(?:move|step) ?[0-9]*:|(?:moves|solution):(?=\s*+\S++\s))"
    r"|(?<![^\s,;|])(?:(?:move|step) )?[0-9]++(?:-[0-9]+)?(?:[):]|\.(?!0\b|[\s,;|]*+$))",
    re.IGNORECASE,
)
_ARROW = re.compile(
    r"(?<![\w-])([1-8a-d]) ?(?:-?>|-|→|to) ?([1-8a-dhf](?:v\w)?)(?![\w-])", re.IGNORECASE
)
_IN_WORDS = re.compile(
    r"Move (?:a|(?P<count>1?[0-9])) cards? from (?P<source>stack [0-7]|freecell [0-3])"
    r" to (?P<to>stack [0-7]|freecell [0-3]|the foundations)\b"
)
_FC_SOLVE_PILES = {
    **{f"stack {index}": pile for index, pile in enumerate(COLUMNS)},
    **{f"freecell {index}": pile for index, pile in enumerate(CELLS)},
    "the foundations": HOME,
}
_DECORATION = "!?*+.'`‘’«»•→>-"
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_MOVES_A_LINE = 10


@dataclass(frozen=True, slots=True)
class WrittenMove:
    text: str
    source: Pile
    to: Pile
    suit: str | None
    """Of a card that leaves its foundation."""
    count: int | None


def move_words(line: TextLine) -> list[str]:
    """The words of a line, without what people put around moves and inside them."""
    text = _IN_WORDS.sub(_from_fc_solve, _COMMENT.sub(" ", line.text))
    words: list[str] = []
    for written in WORD.findall(_ARROW.sub(r"\1\2", _NUMBERING.sub(" ", text))):
        # A spreadsheet that takes a move for a number adds `.0`.
        word = written.removesuffix(".0").strip(_DECORATION)
        parts = word.split("-")
        is_date = len(parts) <= 3 and "".join(parts).isdigit()
        words += parts if not is_date and all(map(is_move, parts)) else [word]
    return list(filter(None, words))


def is_move(word: str) -> bool:
    return _match(word) is not None


def read_moves(lines: Sequence[TextLine]) -> list[WrittenMove]:
    moves: list[WrittenMove] = []
    for line in lines:
        for word in move_words(line):
            found = _match(word)
            if not found:
                raise line.refusal(
                    _(
                        "move %(number)s, %(text)s, is not a move. Write the source, "
                        "then the target: "
                        "columns 1 to 8, cells a to d, home h."
                    )
                    % {"number": len(moves) + 1, "text": quoted(word)}
                )
            name = found["suit"] and found["suit"].upper()
            count = int(found["count"], 16) if found["count"] else None
            source = found["source"] or HOME
            moves.append(WrittenMove(word, source, found["to"].replace("f", HOME), name, count))
    return moves


def write_moves(start: AnyBoard, steps: Sequence[Step]) -> str:
    words = list(_words(as_freecell(start), steps))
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


def _from_fc_solve(move: re.Match[str]) -> str:
    count = f"v{int(move['count']):x}" if move["count"] else ""
    return _FC_SOLVE_PILES[move["source"]] + _FC_SOLVE_PILES[move["to"]] + count


def _match(word: str) -> re.Match[str] | None:
    return _MOVE.fullmatch(word.lower().translate(_SUIT_LETTERS))
