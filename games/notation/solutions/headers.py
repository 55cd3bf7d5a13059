"""The line that names a solution's deal: `#617 A. Player`, or `My solution to game 617:`."""

import re
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Self

from games.notation.solutions.moves import is_move, move_words
from games.notation.text_lines import TextLine
from games.rules.shuffle import DEAL_NUMBER, DEAL_PREFIX

EVERY_MOVE_WRITTEN = "every move written"
"""In a header, or in a comment above a board: the moves are to be taken literally."""

_DEAL = re.compile(
    rf"(?<![\w#])(?P<lead>{DEAL_PREFIX})[\s,;]?{DEAL_NUMBER}(?![0-9a-z]|[-/.:][0-9])", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"\s*+([0-9]{1,10})[\s,;]*")
_CELL = re.compile(r"free ?cell ?[0-4]", re.IGNORECASE)
_OTHER_GAME = re.compile(r"\b(klondike|spider|pyramid)(?: solitaire)?[ ,:]*$", re.IGNORECASE)
_FEWEST_TRAILING_MOVES = 4
_MOST_DEALS = 3
_LONGEST_TITLE = 30


@dataclass(frozen=True, slots=True)
class Header:
    line: TextLine
    deals: tuple[int, ...]
    """The likelier first: `#11 982` is one deal, and `#11 100 moves` another."""
    certain: bool = False
    """False for a line such as `# 100 games`, which is a title unless moves follow it."""
    in_sentence: bool = False
    """A sentence may name a deal only in passing."""
    moves: TextLine | None = None
    """Any that follow on the same line."""
    may_be_remark: bool = False
    """True for a line such as `#1 priority is the ace`, which may stand within another game."""
    other_game: str = ""
    """The title before the number, as in `Klondike deal 7`, unless it is FreeCell."""

    def with_deals(self, deals: tuple[int, ...]) -> Self:
        """Adds the deals that an earlier line named."""
        return replace(self, deals=tuple(dict.fromkeys(deals + self.deals))[-_MOST_DEALS:])


def read_header(line: TextLine) -> Header | None:
    # In a label or a sentence, `freecell 2` is a cell.
    alone = _CELL.fullmatch(line.text.strip())
    named = (each for each in _DEAL.finditer(line.text) if alone or not _CELL.fullmatch(each[0]))
    mentions = list(islice(named, _MOST_DEALS))
    if not mentions:
        return None
    found = mentions[0]
    in_sentence = bool(line.text[: found.start()].strip(" \t,;*`"))
    rest = TextLine(line.number, line.text[found.end() :].lstrip(":."))
    deals = [int(re.sub("[, .']", "", each["number"])) for each in mentions]
    deals = deals if in_sentence else deals[:1]
    if found["mark"] and rest.words and not in_sentence:
        deals.insert(found["mark"] != " ", int(found["number"].split(found["mark"])[0]))
    certain = found[0] == "#" + found["number"] and not in_sentence
    is_ours = EVERY_MOVE_WRITTEN in rest.text.lower()
    other_game = _OTHER_GAME.search(line.text[: found.start()][-_LONGEST_TITLE:])
    return Header(
        line,
        tuple(dict.fromkeys(deals)),
        certain,
        in_sentence,
        _trailing_moves(rest),
        may_be_remark=in_sentence or (bool(rest.words) and not is_ours),
        other_game=other_game[1].title() if other_game else "",
    )


def read_bare_number(line: TextLine) -> Header | None:
    found = _BARE_NUMBER.fullmatch(line.text)
    return Header(line, (int(found[1]),)) if found and not is_move(found[1]) else None


def _trailing_moves(rest: TextLine) -> TextLine | None:
    """Finds moves after the deal's number. The 12 of `Attempt: 12` is too little to count."""
    words = move_words(rest)
    moves = list(takewhile(is_move, reversed(words)))[::-1]
    enough = len(moves) >= min(len(rest.words), _FEWEST_TRAILING_MOVES)
    if enough and (len(moves) > _FEWEST_TRAILING_MOVES or not all(map(str.isdigit, moves))):
        return TextLine(rest.number, " ".join(moves))
    return None
