"""The title that a line of text gives to the board under it."""

from games.notation.boards.piles import piles_in
from games.notation.solutions.headers import EVERY_MOVE_WRITTEN
from games.notation.text_lines import TextLine

# A longer line is a sentence about the board.
_LONGEST = 80


def title_in(line: TextLine | None) -> str:
    """Is empty for a rule, a code fence, a pile's label, or text in an unknown code page."""
    if line is None or "```" in line.text or EVERY_MOVE_WRITTEN in line.text.lower():
        return ""
    title = " ".join(line.text.split()).strip("#/*=-_: ")
    is_words = any(map(str.isalpha, title)) and title.isprintable() and len(title) <= _LONGEST
    return title if is_words and piles_in(line)[0].kind == "unlabelled" else ""
