"""The line that names a solution's deal: `#617 A. Player, 2nd try`."""

import re
from dataclasses import dataclass
from itertools import takewhile

from games.notation.standard import is_move
from games.notation.text import Line

EVERY_MOVE_WRITTEN = "every move written"
"""In a header, or in a comment above a board: the moves are to be taken literally."""

_NAME = r"(?:(?:ms |microsoft )?free ?cell )?(?:game|deal)(?: number| no\.?)?:?"
_HEADER = re.compile(
    rf"[\s,;]*(?P<lead>(?:#+ ?)?{_NAME}\s*#?|free ?cell #|ms|#(?:ms)?)[\s,;]?"
    r"(?P<number>[0-9]{1,3}(?:(?P<mark>[, .'])[0-9]{3})(?:(?P=mark)[0-9]{3}){0,5}|[0-9]{1,20})"
    r"(?![0-9a-z]|[-/.:][0-9])",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"\s*([0-9]{1,10})[\s,;]*")
_FEWEST_TRAILING_MOVES = 4


@dataclass(frozen=True, slots=True)
class Header:
    line: Line
    deals: tuple[int, ...]
    """The likelier first: `#11 982` is one deal, and `#11 100 moves` another."""
    certain: bool
    """False for a line such as `# 100 games`, which is a title unless moves follow it."""
    moves: Line | None = None
    """Any that follow on the same line."""


def read_header(line: Line) -> Header | None:
    found = _HEADER.match(line.text)
    if not found:
        return None
    rest = Line(line.number, line.text[found.end() :].lstrip(":."))
    groups = re.findall("[0-9]+", found["number"])
    deals = [int("".join(groups))]
    if found["mark"] and rest.words:
        deals.insert(found["mark"] != " ", int(groups[0]))
    certain = found["lead"] == "#" and found.end("lead") == found.start("number")
    return Header(line, tuple(deals), certain, _trailing_moves(rest))


def read_bare_number(line: Line) -> Header | None:
    found = _BARE_NUMBER.fullmatch(line.text)
    return Header(line, (int(found[1]),), False) if found and not is_move(found[1]) else None


def _trailing_moves(rest: Line) -> Line | None:
    """`Attempt: 12` ends in a move too, so it takes several, or nothing else, and a letter."""
    words = rest.words
    moves = list(takewhile(is_move, reversed(words)))[::-1]
    enough = len(moves) >= min(len(words), _FEWEST_TRAILING_MOVES)
    if enough and (len(moves) > _FEWEST_TRAILING_MOVES or not all(map(str.isdigit, moves))):
        return Line(rest.number, " ".join(moves))
    return None
