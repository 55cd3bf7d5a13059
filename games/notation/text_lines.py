"""From the bytes that an editor, a spreadsheet or a web page saved to plain numbered lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from games.notation.errors import Unreadable
from games.rules.typed_text import plain
from games.wording import _

WORD = re.compile(r"[^\s,;|]+")

_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"\x1f\x8b")
# The escapes are the bytes that Windows has for a no-break space, dashes and quotation marks.
_SIGNS = str.maketrans("♧♢♡♤❤\udca0\udc96\udc97", "♣♦♥♠♥ --", "\udc93\udc94")
_LINE = re.compile("(?!\\Z)([^\n\r\f\x85\u2028\u2029]*)(?:\r{0,2}\n|.|\\Z)")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_EMAIL_QUOTE = re.compile(r"^(?: *>)++ ?", re.MULTILINE)
_MOST_BLANK_LINES = 10
"""More in a row than a board has columns say nothing new."""


@dataclass(frozen=True, slots=True)
class TextLine:
    """Holds a line of a file with its number, which a refusal names."""

    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    def refusal(self, cause: str) -> Unreadable:
        return Unreadable(_("Line %(number)s: %(cause)s") % {"number": self.number, "cause": cause})


def decode(data: bytes) -> str:
    """Raises `Unreadable` unless the bytes are text."""
    refusal = Unreadable(
        _("This is not a text file. Save it as plain text, or paste what it says.")
    )
    try:
        # Cards and moves are ASCII, so a title in another code page may stay escaped.
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise refusal from None
    text = text.lstrip("\ufeff").rstrip("\0")
    if data.startswith(_NOT_TEXT) or "\0" in text:
        raise refusal
    return text


def without_email_quotes(text: str) -> str:
    return _EMAIL_QUOTE.sub("", text)


def lines_of(text: str) -> Iterator[TextLine]:
    text = plain(_TERMINAL_COLOUR.sub("", text)).translate(_SIGNS)
    blanks = 0
    for number, found in enumerate(_LINE.finditer(text), 1):
        line = without_email_quotes(found[1]).rstrip()
        blanks = 0 if line else blanks + 1
        if blanks <= _MOST_BLANK_LINES:
            yield TextLine(number, line)
