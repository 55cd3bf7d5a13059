"""The line that names a solution's deal: `#617 A. Player`, or `My solution to game 617:`."""

import re
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Self

from games.notation.solutions.moves import is_move, move_words
from games.notation.text import Line
from games.rules.shuffle import DEAL_NUMBER, DEAL_PREFIX

EVERY_MOVE_WRITTEN = "every move written"
"""In a header, or in a comment above a board: the moves are to be taken literally."""

_DEAL = re.compile(
    rf"(?<![\w#])(?P<lead>{DEAL_PREFIX})[\s,;]?{DEAL_NUMBER}(?![0-9a-z]|[-/.:][0-9])", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"\s*+([0-9]{1,10})[\s,;]*")
_FEWEST_TRAILING_MOVES = 4
_MOST_DEALS = 3


@dataclass(frozen=True, slots=True)
class Header:
    line: Line
    deals: tuple[int, ...]
    """The likelier first: `#11 982` is one deal, and `#11 100 moves` another."""
    certain: bool = False
    """False for a line such as `# 100 games`, which is a title unless moves follow it."""
    in_sentence: bool = False
    """A sentence may name a deal only in passing."""
    moves: Line | None = None
    """Any that follow on the same line."""

    def with_deals(self, deals: tuple[int, ...]) -> Self:
        """Adds the deals that an earlier line named."""
        return replace(self, deals=tuple(dict.fromkeys(deals + self.deals))[-_MOST_DEALS:])


def read_header(line: Line) -> Header | None:
    mentions = list(islice(_DEAL.finditer(line.text), _MOST_DEALS))
    if not mentions:
        return None
    found = mentions[0]
    in_sentence = bool(line.text[: found.start()].strip(" \t,;*`"))
    rest = Line(line.number, line.text[found.end() :].lstrip(":."))
    deals = [int(re.sub("[, .']", "", each["number"])) for each in mentions]
    deals = deals if in_sentence else deals[:1]
    if found["mark"] and rest.words and not in_sentence:
        deals.insert(found["mark"] != " ", int(found["number"].split(found["mark"])[0]))
    certain = found[0] == "#" + found["number"] and not in_sentence
    return Header(line, tuple(dict.fromkeys(deals)), certain, in_sentence, _trailing_moves(rest))


def read_bare_number(line: Line) -> Header | None:
    found = _BARE_NUMBER.fullmatch(line.text)
    return Header(line, (int(found[1]),)) if found and not is_move(found[1]) else None


def _trailing_moves(rest: Line) -> Line | None:
    """`Attempt: 12` ends in a move too, so it takes several, or nothing else, and a letter."""
    words = move_words(rest)
    moves = list(takewhile(is_move, reversed(words)))[::-1]
    enough = len(moves) >= min(len(rest.words), _FEWEST_TRAILING_MOVES)
    if enough and (len(moves) > _FEWEST_TRAILING_MOVES or not all(map(str.isdigit, moves))):
        return Line(rest.number, " ".join(moves))
    return None
